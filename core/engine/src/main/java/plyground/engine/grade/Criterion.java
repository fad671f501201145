package plyground.engine.grade;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import plyground.api.Parameter;
import plyground.engine.plugins.PluginInfo.Kind;
import plyground.engine.plugins.Spec;

/**
 * One test of an assignment.
 *
 * @param search the search to put the student's heuristic in; empty if their strategy is what is tested
 * @param settings those of the strategy that plays, such as its depth
 * @param nodes the budget for a move
 * @param backstop the time for a move
 */
public record Criterion(
        String name,
        double points,
        boolean hidden,
        Goal goal,
        Optional<String> search,
        Map<String, String> settings,
        long nodes,
        Duration backstop) {
    static final long USUAL_NODES = 1_000_000;

    /** What the student must hand in for it. */
    Kind wants() {
        return search.isPresent() ? Kind.HEURISTIC : Kind.STRATEGY;
    }

    /** The strategy that plays for the student's plugin. */
    Spec playerFor(String plugin) {
        return search.map(id -> new Spec(id, settings).with(Parameter.HEURISTIC.name(), plugin))
                .orElseGet(() -> new Spec(plugin, settings));
    }

    /** What it asks, in words that give no seed or position away. */
    public String about() {
        String subject = search.map(id -> "The heuristic, in " + id + ",").orElse("The strategy");
        String how = settings.isEmpty()
                ? ""
                : " (" + new Spec("", settings).toString().substring(1) + ")";
        return subject + " " + goal.demand() + how + ".";
    }
}
