import java.util.*;
import plyground.api.*;

/** Alpha-beta for two players, with each value from the side of the player to move. */
public class Negamax implements Strategy<State> {
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }

    public Move choose(State state, Context context) {
        Move best = null;
        double alpha = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) {
            double value = -negamax(state.play(move), 2 * context.depth() - 2, -1, -Double.MAX_VALUE, -alpha, context);
            if (value > alpha) {
                alpha = value;
                best = move;
            }
        }
        return best;
    }

    static double negamax(State state, int plies, int sign, double alpha, double beta, Context context) {
        if (plies == 0 || state.isOver()) return sign * context.evaluate(state);
        double best = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) {
            best = Math.max(best, -negamax(state.play(move), plies - 1, -sign, -beta, -alpha, context));
            alpha = Math.max(alpha, best);
            if (alpha >= beta) break;
        }
        return best;
    }
}
