import java.util.*;
import plyground.api.*;

/** One method for every kind of node. */
public class Minimax implements Strategy<State> {
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }

    public Move choose(State state, Context context) {
        Move best = null;
        double bestValue = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) {
            double value = value(state.play(move), context.depth() - 1, context);
            if (value > bestValue) {
                bestValue = value;
                best = move;
            }
        }
        return best;
    }

    double value(State state, int depth, Context context) {
        if (depth == 0 || state.isOver()) return context.evaluate(state);
        double worst = Double.POSITIVE_INFINITY;
        if (state.isChance()) {
            for (var outcome : state.outcomes()) worst = Math.min(worst, value(outcome.state(), depth, context));
            return worst;
        }
        if (state.player() != context.player()) {
            for (Move move : state.moves()) worst = Math.min(worst, value(state.play(move), depth, context));
            return worst;
        }
        double best = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) best = Math.max(best, value(state.play(move), depth - 1, context));
        return best;
    }
}
