package plyground.search.depth;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.api.explain.Node.Edge;

/** The positions that follow a node, by move or by chance. A move is played only when its position is asked for. */
final class Children extends AbstractList<State> {
    private final int size;
    private final IntFunction<State> child;

    private Children(int size, IntFunction<State> child) {
        this.size = size;
        this.child = child;
    }

    static List<State> of(State node) {
        if (node.isChance()) {
            List<? extends Outcome<?>> outcomes = node.outcomes();
            return new Children(outcomes.size(), i -> outcomes.get(i).state());
        }
        List<Move> moves = node.moves();
        return new Children(moves.size(), i -> node.play(moves.get(i)));
    }

    /** The way to each child. */
    static List<Edge> edges(State node) {
        return node.isChance()
                ? node.outcomes().stream().map(Edge::of).toList()
                : node.moves().stream().map(Edge::of).toList();
    }

    @Override
    public State get(int index) {
        return child.apply(index);
    }

    @Override
    public int size() {
        return size;
    }
}
