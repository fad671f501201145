package plyground.api.kernel;

import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The search that a {@link Kernel} is asked for.
 *
 * @param chance how a chance node is valued
 * @param depth the chooser's moves still to make below each node; at 0 the node is a leaf
 * @param cutoff a chance node reached with a lower probability than this is a leaf
 * @param reach for each node, the probability with which the whole search reaches it
 * @param withParts whether to work out each valuation's parts and risk, which takes longer
 * @param giveUp polled as often as cancellation is; once true, the kernel throws {@link OutOfTime}
 */
public record Lookahead(
        Chance chance, int depth, double cutoff, List<Double> reach, boolean withParts, BooleanSupplier giveUp) {
    /** How a chance node is valued. */
    public enum Chance {
        /** By the average of its outcomes, as in expectimax. */
        AVERAGE,
        /** By its worst outcome, as in minimax. */
        WORST
    }

    /** Abandons a search that a time limit has overtaken. */
    public static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** Has no stack trace, since it is a signal and not a fault. */
        public OutOfTime() {
            super(null, null, false, false);
        }
    }
}
