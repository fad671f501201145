package plyground.engine.observe;

import org.jspecify.annotations.Nullable;
import plyground.api.State;

/**
 * A node's value, and how it follows from its branches.
 *
 * @param value from the chooser's side; NaN if there is none
 * @param taken the place among the visited branches of the one whose value this is, or -1
 * @param low the least that the node can truly be worth, given the branches that were skipped
 * @param high the most
 * @param leaf the position whose evaluation this is, if it is just one's
 * @param parts the heuristic's terms, if this is an average of evaluations
 * @param risk the chance of losing; NaN if unknown
 */
@SuppressWarnings("ArrayRecordComponent") // There is one for each node of a search, and none is compared or changed.
record Worth(
        double value,
        Rule rule,
        int taken,
        double low,
        double high,
        @Nullable State leaf,
        double @Nullable [] parts,
        double risk) {

    /** Where a value comes from. */
    enum Rule {
        HEURISTIC,
        AVERAGE,
        LOWEST,
        HIGHEST,
        /** The average that leaves the probabilities out. */
        MEAN,
        /** Nothing that the recording can see. */
        OWN
    }

    static Worth own(double value) {
        return new Worth(value, Rule.OWN, -1, value, value, null, null, Double.NaN);
    }
}
