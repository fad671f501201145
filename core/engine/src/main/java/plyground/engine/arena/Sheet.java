package plyground.engine.arena;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import plyground.api.Numbers;

/** A table of a run in words, with a row for each entrant that starts with its name. */
public record Sheet(List<String> headings, List<List<String>> rows) {
    /** The main table. */
    public static Sheet standings(Summary summary) {
        var wording = new Wording(summary.plan());
        Map<String, Function<Standing, String>> columns = new LinkedHashMap<>();
        columns.put("Strategy", Standing::name);
        columns.put("Games", row -> Numbers.count(row.games()));
        if (summary.plan().isDuel()) {
            columns.put("Wins", row -> Numbers.count(row.tally().wins()));
            columns.put("Draws", row -> Numbers.count(row.tally().draws()));
            columns.put("Losses", row -> Numbers.count(row.tally().losses()));
        }
        columns.put(
                summary.plan().isDuel() ? "Points" : "Mean",
                row -> wording.score(row.score().mean()));
        columns.put("95% interval", row -> wording.interval(row.score()));
        if (!summary.plan().isDuel()) {
            columns.put("Median", row -> wording.score(row.median()));
        }
        columns.put("ms/move", row -> Wording.cost(row.effort().millisPerMove()));
        columns.put("Nodes/move", row -> Wording.cost(row.effort().nodesPerMove()));
        columns.put("Faults", row -> Numbers.count(row.faults()));
        return of(summary, columns);
    }

    /** A duel's cross table, or else how often each of at most {@code milestones} was reached. */
    public static Sheet details(Summary summary, int milestones) {
        Map<String, Function<Standing, String>> columns = new LinkedHashMap<>();
        if (summary.plan().isDuel()) {
            columns.put(
                    "Wins–draws–losses",
                    row -> (row.entrant() + 1) + ". " + summary.plan().shortName(row.entrant()));
            for (Standing other : summary.standings()) {
                columns.put("vs " + (other.entrant() + 1), row -> {
                    Tally tally = row.against().get(other.entrant());
                    return tally.games() == 0 ? "" : tally.toString();
                });
            }
        } else {
            columns.put("Reached", row -> summary.plan().shortName(row.entrant()));
            for (int place : summary.tellingMilestones(milestones)) {
                columns.put(
                        summary.milestones().get(place).label(),
                        row -> Numbers.percent(row.reached().get(place)));
            }
        }
        return of(summary, columns);
    }

    private static Sheet of(Summary summary, Map<String, Function<Standing, String>> columns) {
        return new Sheet(
                List.copyOf(columns.keySet()),
                summary.standings().stream()
                        .map(row -> columns.values().stream()
                                .map(cell -> cell.apply(row))
                                .toList())
                        .toList());
    }
}
