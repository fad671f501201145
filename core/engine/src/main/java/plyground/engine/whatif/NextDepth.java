package plyground.engine.whatif;

import plyground.engine.host.remote.Allowance;
import plyground.engine.plugins.Decision;

/** What one more move of depth is likely to cost. */
public final class NextDepth {
    /** So few take no time, however slow the first runs of new code were. */
    private static final int FEW_NODES = 50_000;

    private NextDepth() {}

    /** Whether it fits well within a plugin's time for a move, if the tree grows as it did from one depth to the last. */
    public static boolean fitsAMove(Decision shallower, Decision last) {
        double growth = (double) last.nodes() / Math.max(1, shallower.nodes());
        return last.nodes() * growth < FEW_NODES
                || last.millis() * growth < Allowance.USUAL.move().toMillis() / 2.0;
    }
}
