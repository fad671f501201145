package plyground.engine.observe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.api.explain.Node.Edge;

/** A position that the search generated, and what its code did there. */
final class Spot {
    final @Nullable Spot parent;
    final int level;
    /** The {@link Move} or {@link Outcome} that leads here. */
    final @Nullable Object way;

    State state;
    List<Spot> children = List.of();
    /** Its place in the order of visits, or 0 while the search has only generated it. */
    long visit;
    /** How many calls on it are running. */
    int open;
    /** How often it has been played on, listed or evaluated. */
    int work;
    /** How often a deepening search has come back to it. */
    int passes;
    /** Whether the search went on below it, where the recording does not. */
    boolean cut;

    double evaluated = Double.NaN;
    double returned = Double.NaN;
    /** Whether the call that returned the value did the searching, unlike a helper that only measures the board. */
    boolean earned;

    @Nullable
    Invocation call;

    @Nullable
    Worth worth;
    /** What it was before a deepening search came back to it. Only the root's children keep this. */
    @Nullable
    Spot earlier;

    String madeAt = "";
    String evaluatedAt = "";
    String returnedAt = "";

    Spot(@Nullable Spot parent, @Nullable Object way, State state) {
        this.parent = parent;
        this.level = parent == null ? 0 : parent.level + 1;
        this.way = way;
        this.state = state;
    }

    Spot add(Object childWay, State childState, String site) {
        if (children.isEmpty()) {
            children = new ArrayList<>(4);
        }
        Spot child = new Spot(this, childWay, childState);
        child.madeAt = site;
        children.add(child);
        return child;
    }

    /** Makes room for a new search below this node, and returns what the last one found. */
    Spot restart() {
        Spot before = new Spot(parent, way, state);
        before.children = children;
        before.visit = visit;
        before.cut = cut;
        before.evaluated = evaluated;
        before.returned = returned;
        before.call = call;
        before.worth = worth;
        before.madeAt = madeAt;
        before.evaluatedAt = evaluatedAt;
        before.returnedAt = returnedAt;
        passes++;
        children = List.of();
        cut = false;
        evaluated = Double.NaN;
        returned = Double.NaN;
        earned = false;
        worth = null;
        return before;
    }

    Edge edge() {
        if (way instanceof Move move) {
            return Edge.of(move);
        }
        return way instanceof Outcome<?> outcome ? Edge.of(outcome) : Edge.NONE;
    }

    double probability() {
        return way instanceof Outcome<?> outcome ? outcome.probability() : Double.NaN;
    }

    /** The children that the search went into, in the order that it did. */
    List<Spot> visited() {
        List<Spot> visited = new ArrayList<>(children.size());
        boolean sorted = true;
        long latest = 0;
        for (Spot child : children) {
            if (child.visit > 0) {
                visited.add(child);
                sorted &= child.visit > latest;
                latest = child.visit;
            }
        }
        if (!sorted) {
            visited.sort(Comparator.comparingLong(child -> child.visit));
        }
        return visited;
    }

    /** How many nodes are kept below this one. */
    int size() {
        int size = children.size();
        for (Spot child : children) {
            size += child.size();
        }
        return size;
    }
}
