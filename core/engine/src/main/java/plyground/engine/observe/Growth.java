package plyground.engine.observe;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.api.State;

/** The recorded tree as it grows. It finds the node of a state, and sheds its lowest levels to stay within the cap. */
@SuppressWarnings("ReferenceEquality") // Equal positions on two lines of play are two nodes.
final class Growth {
    /** A rollout goes on for hundreds of moves, and nobody opens a tree that far. */
    static final int MAX_LEVEL = 64;

    /** A search that keeps valuing positions of its own making must not have the tree indexed without end. */
    private static final int INDEXING_SHARE = 2;

    final Spot root;
    private final int cap;
    private final Map<Thread, Spot> otherThreads = new HashMap<>();
    private Thread thread = Thread.currentThread();
    private Spot latest;
    private final IdentityHashMap<State, Spot> leaves = new IdentityHashMap<>();
    private boolean leavesAreStale;
    private int leavesIndexed;
    private int size;
    private int lowestKept = MAX_LEVEL;

    Growth(State root, int cap) {
        this.root = new Spot(null, null, root);
        this.latest = this.root;
        this.cap = cap;
    }

    /** A recursive search is always next to the line that it was on last, so only that line is looked at. */
    @Nullable
    Spot find(State state) {
        if (thread != Thread.currentThread()) {
            otherThreads.put(thread, latest);
            thread = Thread.currentThread();
            latest = otherThreads.getOrDefault(thread, root);
        }
        Spot found = near(latest, state, true);
        // Asking twice for the same outcomes or move makes a second object for one node.
        found = found != null ? found : near(latest, state, false);
        for (Iterator<Spot> others = otherThreads.values().iterator(); found == null && others.hasNext(); ) {
            found = near(others.next(), state, true);
        }
        latest = found == null ? latest : found;
        return found;
    }

    /** For a search that builds its whole tree first, and only then values the leaves. */
    @Nullable
    Spot findLeaf(State state) {
        if (leavesAreStale && leavesIndexed < INDEXING_SHARE * cap) {
            leavesAreStale = false;
            leaves.clear();
            index(root);
        }
        return leaves.get(state);
    }

    private void index(Spot spot) {
        leavesIndexed++;
        if (spot.children.isEmpty()) {
            leaves.put(spot.state, spot);
        }
        spot.children.forEach(this::index);
    }

    private static @Nullable Spot near(Spot start, State state, boolean exactly) {
        for (Spot spot = start; spot != null; spot = spot.parent) {
            if (exactly ? spot.state == state : spot.state.equals(state)) {
                return spot;
            }
            List<Spot> children = spot.children;
            for (int i = children.size() - 1; i >= 0; i--) {
                if (exactly
                        ? children.get(i).state == state
                        : children.get(i).state.equals(state)) {
                    return children.get(i);
                }
            }
        }
        return null;
    }

    /** Counts new nodes, and answers whether there is room for more. */
    boolean grew(int nodes) {
        size += nodes;
        leavesAreStale = true;
        while (size > cap && lowestKept > 1) {
            lowestKept = Math.max(1, Math.min(lowestKept, depthBelow(root)) - 1);
            shedFinished(root);
            size = root.size();
        }
        return size <= cap;
    }

    /** Keeps a level less than the search has reached, unless that is so already. */
    void leaveOutLowestLevel() {
        lowestKept = Math.max(1, Math.min(lowestKept, depthBelow(root) - 1));
    }

    boolean keepsNothingBelow(Spot spot) {
        return spot.level >= lowestKept;
    }

    boolean hasOneThread() {
        return otherThreads.isEmpty();
    }

    /** Lets go of what lies too deep below a node whose value is settled. */
    void finished(Spot spot) {
        if (spot.level >= lowestKept) {
            shed(spot);
        } else if (spot.level == lowestKept - 1) {
            spot.children.forEach(this::shed);
        }
    }

    void shedFinished(Spot spot) {
        if (spot.level < lowestKept || spot.worth == null) {
            spot.children.forEach(this::shedFinished);
        } else {
            shed(spot);
        }
    }

    private void shed(Spot spot) {
        if (!spot.children.isEmpty()) {
            size -= spot.size();
            spot.children = List.of();
            spot.cut = true;
        }
    }

    private static int depthBelow(Spot spot) {
        int depth = spot.level;
        for (Spot child : spot.children) {
            depth = Math.max(depth, depthBelow(child));
        }
        return depth;
    }
}
