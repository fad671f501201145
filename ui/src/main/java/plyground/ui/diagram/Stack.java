package plyground.ui.diagram;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Spreads out a column's rows, in order and without overlap, each as near as can be to where it wants to go. */
final class Stack {
    private Stack() {}

    /** Neighbouring rows that press on each other, and so move as one. */
    private record Run(int first, double sum, int count) {
        double shift() {
            return sum / count;
        }
    }

    /**
     * How far to move each row down from its tightly packed place. This is isotonic regression, by pooling adjacent
     * violators.
     *
     * @param wishes the shift that each row wants, or NaN for one that just follows the row above
     * @param slack the most that any row may move
     */
    static double[] shifts(double[] wishes, double slack) {
        Deque<Run> runs = new ArrayDeque<>();
        for (int row = 0; row < wishes.length; row++) {
            if (!Double.isNaN(wishes[row])) {
                Run run = new Run(runs.isEmpty() ? 0 : row, wishes[row], 1);
                while (!runs.isEmpty() && runs.getLast().shift() > run.shift()) {
                    Run above = runs.removeLast();
                    run = new Run(above.first, above.sum + run.sum, above.count + run.count);
                }
                runs.add(run);
            }
        }
        double[] shifts = new double[wishes.length];
        int end = wishes.length;
        while (!runs.isEmpty()) {
            Run run = runs.removeLast();
            Arrays.fill(shifts, run.first, end, Math.max(0, Math.min(run.shift(), slack)));
            end = run.first;
        }
        Arrays.fill(shifts, 0, end, slack / 2);
        return shifts;
    }
}
