package plyground.engine.check;

/**
 * One position to run a student's search on.
 *
 * @param negated whether the heuristic's weights are negated, so that values below 0 are met too
 * @param averages whether a chance node is worth its average, and not its lowest outcome
 * @param recorded whether the report is to hold the tree
 */
public record Trial(String position, int depth, boolean negated, boolean averages, boolean recorded) {
    Trial withTree() {
        return new Trial(position, depth, negated, averages, true);
    }
}
