package plyground.search.rollout;

import java.util.List;
import plyground.api.State;

/**
 * Where each Monte Carlo rollout starts, and its seed, which does not depend on the thread that plays it.
 *
 * @param starts the position after each move
 */
record Trials(List<State> starts, long firstSeed) {
    int moves() {
        return starts.size();
    }

    State start(int move) {
        return starts.get(move);
    }

    long seed(int move, int round) {
        return firstSeed + (long) round * moves() + move;
    }
}
