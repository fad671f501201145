package plyground.ui.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.engine.record.Consequences;
import plyground.engine.record.Future;

/** Lists what can follow each of a file's moves. */
@Command(name = "step")
final class StepCommand implements Callable<Integer> {
    /** What a spreadsheet leaves after the last cell. */
    private static final Pattern END_OF_ROW = Pattern.compile("(?<![\\h,;\"])[\\h,;\"]++$");

    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    @Nullable
    Path file;

    @Mixin
    final GameOption game = new GameOption();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    private record Case(State state, String move) {}

    @Override
    public Integer call() {
        return plugins.withCatalog(catalog -> {
            Game<State> rules = game.variant(catalog).game();
            var table = new Table("Case", "Move", "Reward", "Probability", "Position", "End");
            int number = 0;
            for (Case asked : InputLines.read(Objects.requireNonNull(file), output, line -> read(rules, line))) {
                Optional<Consequences> result = Consequences.of(rules, asked.state, asked.move);
                if (output.isJson()) {
                    output.json(fields(rules, asked, result));
                } else {
                    addRows(table, ++number, rules, asked, result);
                }
            }
            if (!output.isJson()) {
                output.table(table);
            }
            return Cli.DONE;
        });
    }

    private static Case read(Game<State> rules, String line) {
        String row = END_OF_ROW.matcher(line).replaceFirst("");
        int split = row.lastIndexOf(';');
        if (split < 0) {
            throw new BadInputException("Write a position, a semicolon and a move.");
        }
        // A spreadsheet quotes a cell, or the whole line.
        String position = row.substring(0, split).replace("\"", "");
        String move = row.substring(split + 1).replaceAll("[\\h\"]+", " ").strip();
        return new Case(InputLines.position(rules, position), move);
    }

    private static Map<String, Object> fields(Game<State> rules, Case asked, Optional<Consequences> result) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("position", asked.state.position());
        fields.put("move", asked.move);
        fields.put("legal", result.isPresent());
        fields.put("reward", result.map(Consequences::reward).orElse(0L));
        List<Future> futures = result.map(Consequences::futures).orElse(List.of());
        fields.put(
                "outcomes",
                futures.stream().map(future -> fields(rules, future)).toList());
        return fields;
    }

    private static Map<String, Object> fields(Game<State> rules, Future future) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("position", future.state().position());
        fields.put("probability", future.probability());
        fields.put("over", future.state().isOver());
        Endings.winner(rules, future.state()).ifPresent(winner -> fields.put("winner", winner));
        return fields;
    }

    private static void addRows(Table table, int number, Game<State> rules, Case asked, Optional<Consequences> result) {
        if (result.isEmpty()) {
            table.add(number, asked.move, "", "", "not legal in " + asked.state.position(), "");
            return;
        }
        for (Future future : result.get().futures()) {
            State state = future.state();
            String end = Endings.winner(rules, state).orElse(state.isOver() ? "over" : "");
            table.add(
                    number,
                    asked.move,
                    result.get().reward(),
                    Numbers.probability(future.probability()),
                    state.position(),
                    end);
        }
    }
}
