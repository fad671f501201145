package plyground.ui.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.api.Game;
import plyground.api.Result;
import plyground.api.State;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;

/** How commands report where a game came to. */
final class Endings {
    private Endings() {}

    /** The winning side or {@code draw}, once a game of several players is over. */
    static Optional<String> winner(Game<State> game, State state) {
        if (!state.isOver() || state.players() == 1) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, state.players())
                .filter(player -> state.result(player) == Result.WON)
                .mapToObj(player -> game.sideName(state.sideOf(player)))
                .findFirst()
                .orElse("draw"));
    }

    static void print(Output output, GameRecord record, Turn last) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("game", record.variant().spec().toString());
        fields.put("seed", record.referee().seed());
        fields.put("score", last.state().score());
        fields.put("moves", last.number());
        fields.put("over", last.state().isOver());
        winner(record.game(), last.state()).ifPresent(winner -> fields.put("winner", winner));
        fields.put("position", last.state().position());
        if (output.isJson()) {
            output.json(fields);
            return;
        }
        var table = new Table(fields.keySet().stream()
                .map(name -> Character.toUpperCase(name.charAt(0)) + name.substring(1))
                .toList());
        table.add(List.copyOf(fields.values()));
        output.table(table);
    }
}
