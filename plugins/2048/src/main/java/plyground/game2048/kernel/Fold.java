package plyground.game2048.kernel;

import plyground.api.kernel.Lookahead;

/**
 * Builds up a chance node's value from its outcomes: their average, or the worst of them.
 *
 * @param cutoff a chance node that is less likely than this is a leaf
 */
record Fold(boolean worst, double cutoff) {
    /** An opponent does not go by probability, so nothing is too unlikely for minimax. */
    static Fold of(Lookahead lookahead) {
        return lookahead.chance() == Lookahead.Chance.WORST ? new Fold(true, 0) : new Fold(false, lookahead.cutoff());
    }

    double start() {
        return worst ? Double.POSITIVE_INFINITY : 0;
    }

    double add(double soFar, double probability, double value) {
        return worst ? Math.min(soFar, value) : soFar + probability * value;
    }
}
