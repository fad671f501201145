import java.util.*;
import plyground.api.*;

/** Expectimax in streams, lambdas and method references. */
public class Streams implements Strategy<State> {
    public Move choose(State state, Context context) {
        return state.moves().stream()
                .max(Comparator.comparingDouble(move -> value(state.play(move), context.depth() - 1, context)))
                .orElseThrow();
    }

    double value(State state, int depth, Context context) {
        if (depth == 0 || state.isOver()) return Optional.of(state).map(context::evaluate).get();
        return state.isChance()
                ? state.outcomes().stream().mapToDouble(o -> o.probability() * value(o.state(), depth, context)).sum()
                : state.moves().stream().map(state::play).mapToDouble(s -> value(s, depth - 1, context)).max().orElseThrow();
    }
}
