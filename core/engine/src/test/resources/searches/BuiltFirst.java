import java.util.*;
import plyground.api.*;

/** Builds the whole tree, and then values it. */
public class BuiltFirst implements Strategy<State> {
    record Branch(State state, double chance, List<Branch> below) {}

    public Move choose(State state, Context context) {
        List<Double> values = new ArrayList<>();
        for (Branch move : below(state, context.depth())) values.add(value(move, context));
        return state.moves().get(values.indexOf(Collections.max(values)));
    }

    List<Branch> below(State state, int depth) {
        List<Branch> below = new ArrayList<>();
        if (depth == 0 || state.isOver()) return below;
        if (state.isChance()) {
            for (var tile : state.outcomes()) {
                below.add(new Branch(tile.state(), tile.probability(), below(tile.state(), depth)));
            }
            return below;
        }
        for (Move move : state.moves()) {
            State next = state.play(move);
            below.add(new Branch(next, 1, below(next, depth - 1)));
        }
        return below;
    }

    double value(Branch node, Context context) {
        if (node.below().isEmpty()) return context.evaluate(node.state());
        var values = node.below().stream().mapToDouble(branch -> branch.chance() * value(branch, context));
        return node.state().isChance() ? values.sum() : values.max().orElseThrow();
    }
}
