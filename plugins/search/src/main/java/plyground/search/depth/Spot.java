package plyground.search.depth;

import plyground.api.State;

/**
 * A place in a search, with all it takes to search on from there.
 *
 * @param depth the chooser's moves still to make
 * @param reach the probability that chance lets the game come here
 */
record Spot(State state, int depth, double reach, double alpha, double beta) {
    /** A spot with no bounds on the values that matter. */
    Spot(State state, int depth, double reach) {
        this(state, depth, reach, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
}
