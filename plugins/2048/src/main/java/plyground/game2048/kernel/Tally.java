package plyground.game2048.kernel;

import java.util.function.BooleanSupplier;
import plyground.api.Context;
import plyground.api.kernel.Lookahead;

/** One thread's count of positions, and its watch on the clock. */
final class Tally {
    /** Far beyond any tree that can be walked, yet low enough that sums of counts do not overflow. */
    private static final long MOST = 1L << 50;

    private static final int POLLS_BETWEEN_LOOKS = 16;

    /**
     * A subtree that the cache answers counts in full. So this is the size of the tree, as in the textbook search, and
     * does not depend on which thread came first.
     */
    long nodes;

    private final Context context;
    private final BooleanSupplier giveUp;
    private int polls;

    Tally(Context context, BooleanSupplier giveUp) {
        this.context = context;
        this.giveUp = giveUp;
    }

    /** The positions counted since the tally stood at {@code start}. */
    long since(long start) {
        nodes = start + Math.min(nodes - start, MOST);
        return nodes - start;
    }

    /** Ends the search with an exception if it is cancelled or out of time. */
    void poll() {
        if (polls++ % POLLS_BETWEEN_LOOKS == 0) {
            context.checkCancelled();
            if (giveUp.getAsBoolean()) {
                throw new Lookahead.OutOfTime();
            }
        }
    }
}
