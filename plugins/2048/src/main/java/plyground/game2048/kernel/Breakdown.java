package plyground.game2048.kernel;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.api.Evaluator;
import plyground.api.kernel.Valuation;
import plyground.game2048.Board;

/**
 * Splits a value into its terms by following best play down to the leaves. It asks the search which move is best, and
 * the search mostly answers from its cache, so this second walk covers a small part of the tree.
 */
final class Breakdown {
    private static final int MOST_REMEMBERED = 20_000;

    /** Values that differ by less than this share differ only by rounding. */
    private static final double TIE = 1e-12;

    private final Evaluator evaluator;
    private final Search search;
    private final Tally tally;
    private final double cutoff;
    private final boolean worst;
    private final Map<Branch, double[]> known = new HashMap<>();

    Breakdown(Evaluator evaluator, Fold fold, Search search, Tally tally) {
        this.evaluator = evaluator;
        this.search = search;
        this.cutoff = fold.cutoff();
        this.worst = fold.worst();
        this.tally = tally;
    }

    Valuation of(Branch branch, double value) {
        double[] parts = partsAndRisk(branch);
        return new Valuation(value, evaluator.named(parts), Math.min(parts[parts.length - 1], 1));
    }

    /** {@link Evaluator#parts}, and after them the chance of losing. */
    private double[] partsAndRisk(Branch branch) {
        Board board = branch.board();
        if (branch.isLeaf(cutoff)) {
            double[] parts = evaluator.parts(board, 0);
            double[] withRisk = Arrays.copyOf(parts, parts.length + 1);
            withRisk[parts.length] = board.isOver() ? 1 : 0;
            return withRisk;
        }
        if (!board.isChance()) {
            return partsAndRisk(firstBest(branch.children(), 1));
        }
        return worst ? partsAndRisk(firstBest(branch.children(), -1)) : rememberedAverage(branch);
    }

    private double[] rememberedAverage(Branch branch) {
        boolean reachMatters = cutoff > 0 && branch.depth() > 1;
        Branch key = new Branch(branch.board(), branch.depth(), reachMatters ? branch.reach() : 1, 1);
        double[] average = known.get(key);
        if (average == null) {
            tally.poll();
            average = average(branch.children());
            if (known.size() >= MOST_REMEMBERED) {
                known.clear();
            }
            known.put(key, average);
        }
        return average;
    }

    private double[] average(List<Branch> outcomes) {
        double[] sums = new double[evaluator.terms().size() + 3];
        for (Branch outcome : outcomes) {
            double[] parts = partsAndRisk(outcome);
            for (int i = 0; i < sums.length; i++) {
                sums[i] += outcome.probability() * parts[i];
            }
        }
        return sums;
    }

    /** The first of the highest branches, or with a sign of -1 of the lowest. */
    private Branch firstBest(List<Branch> branches, int sign) {
        Branch best = branches.getFirst();
        double bestValue = sign * search.value(best);
        for (Branch branch : branches.subList(1, branches.size())) {
            double value = sign * search.value(branch);
            if (value - bestValue > TIE * Math.max(1, Math.abs(value))) {
                best = branch;
                bestValue = value;
            }
        }
        return best;
    }
}
