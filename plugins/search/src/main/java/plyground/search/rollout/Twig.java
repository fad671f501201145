package plyground.search.rollout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.api.explain.Node.Edge;

/** A node of the tree that Monte Carlo tree search grows. */
final class Twig {
    final State state;
    final Edge edge;
    final @Nullable Twig parent;
    /** In the order that they were added, which for moves is the order of the moves. */
    final List<Twig> children = new ArrayList<>();

    int visits;
    double total;

    Twig(State state, Edge edge, @Nullable Twig parent) {
        this.state = state;
        this.edge = edge;
        this.parent = parent;
    }

    double mean() {
        return total / visits;
    }

    /** A new node for a move, not yet among the children. */
    Twig after(Move move) {
        return new Twig(state.play(move), Edge.of(move), this);
    }

    /** The child for an outcome, or a new node that is not yet among the children. */
    Twig after(Outcome<?> outcome) {
        for (Twig child : children) {
            if (child.edge.event().equals(outcome.notation())) {
                return child;
            }
        }
        return new Twig(outcome.state(), Edge.of(outcome), this);
    }

    /** The nodes from the root down to this one. */
    List<Twig> line() {
        List<Twig> line = parent == null ? new ArrayList<>() : parent.line();
        line.add(this);
        return line;
    }

    /** The branch numbers from the root down to this node. */
    List<Integer> path() {
        List<Integer> path = parent == null ? new ArrayList<>() : parent.path();
        if (parent != null) {
            path.add(parent.children.indexOf(this));
        }
        return path;
    }
}
