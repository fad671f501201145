import java.util.*;
import plyground.api.*;

/** Expectimax as Q(s, m, d) and V(s, d), going through the moves backwards, with a cache that it keeps for good. */
public class Helpers implements Strategy<State> {
    record Key(State state, int depth) {}

    static final Map<Key, Double> CACHE = new HashMap<>();

    public Move choose(State state, Context context) {
        List<Move> moves = new ArrayList<>(state.moves());
        Collections.reverse(moves);
        Map<Move, Double> values = new LinkedHashMap<>();
        for (Move move : moves) values.put(move, q(state, move, context.depth(), context));
        return Collections.max(values.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    double q(State state, Move move, int depth, Context context) {
        State after = state.play(move);
        if (depth == 1 || after.isOver()) return context.evaluate(after);
        double sum = 0;
        for (var outcome : after.outcomes()) sum += outcome.probability() * v(outcome.state(), depth - 1, context);
        return sum;
    }

    Double v(State state, int depth, Context context) {
        if (state.isOver()) return context.evaluate(state);
        Double known = CACHE.get(new Key(state, depth));
        if (known != null) return known;
        double best = -Double.MAX_VALUE;
        for (Move move : state.moves()) best = Math.max(best, q(state, move, depth, context));
        CACHE.put(new Key(state, depth), best);
        return best;
    }
}
