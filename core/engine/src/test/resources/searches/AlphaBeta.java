import java.util.*;
import plyground.api.*;

/** Generates all children first, and then goes through them. */
public class AlphaBeta implements Strategy<State> {
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }

    public Move choose(State state, Context context) {
        Move best = null;
        double top = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) {
            double value = value(state.play(move), context.depth() - 1, top, Double.POSITIVE_INFINITY, context);
            if (value > top) {
                top = value;
                best = move;
            }
        }
        return best;
    }

    double value(State state, int depth, double alpha, double beta, Context context) {
        if (depth == 0 || state.isOver()) return context.evaluate(state);
        boolean mine = !state.isChance() && state.player() == context.player();
        double v = mine ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (State child : children(state, context)) {
            double next = value(child, mine ? depth - 1 : depth, alpha, beta, context);
            v = mine ? Math.max(v, next) : Math.min(v, next);
            if (mine) alpha = Math.max(alpha, v);
            else beta = Math.min(beta, v);
            if (alpha >= beta) break;
        }
        return v;
    }

    List<State> children(State state, Context context) {
        List<State> children = new ArrayList<>();
        if (state.isChance()) state.outcomes().forEach(outcome -> children.add(outcome.state()));
        else state.moves().stream().map(state::play).forEach(children::add);
        return children;
    }
}
