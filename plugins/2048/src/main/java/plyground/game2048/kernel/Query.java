package plyground.game2048.kernel;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.api.Context;
import plyground.api.Evaluator;
import plyground.api.kernel.Lookahead;
import plyground.api.kernel.Valuation;

/** One call of the kernel. It splits the top of the tree into jobs, which threads search with a shared cache. */
record Query(Evaluator evaluator, @Nullable Tables tables, Lookahead lookahead, Context context, Cache cache) {
    /** Enough jobs to keep threads busy to the end. It is fixed, so that sums round alike on any number of threads. */
    private static final int ENOUGH_JOBS = 16;

    /** A shallower search is over before another thread has woken. */
    private static final int DEPTH_WORTH_SHARING = 2;

    /** In a shallower search, making more jobs costs more than it gains. */
    private static final int DEPTH_WORTH_SPLITTING = 4;

    List<Valuation> valuations(List<Branch> branches) {
        List<Double> values = lookahead.depth() >= DEPTH_WORTH_SPLITTING ? split(branches) : search(branches);
        if (!lookahead.withParts()) {
            return values.stream().map(Valuation::of).toList();
        }
        return each(
                IntStream.range(0, branches.size()).boxed().toList(), i -> withParts(branches.get(i), values.get(i)));
    }

    private List<Double> split(List<Branch> branches) {
        if (branches.size() >= ENOUGH_JOBS || branches.stream().allMatch(this::isLeaf)) {
            return search(branches);
        }
        List<List<Branch>> families = branches.stream()
                .map(branch -> isLeaf(branch) ? List.of(branch) : branch.children())
                .toList();
        Iterator<Double> below =
                split(families.stream().flatMap(List::stream).toList()).iterator();
        List<Double> values = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            values.add(isLeaf(branches.get(i)) ? below.next() : combine(branches.get(i), families.get(i), below));
        }
        return values;
    }

    private double combine(Branch parent, List<Branch> children, Iterator<Double> values) {
        context.countNodes(children.size());
        Fold fold = Fold.of(lookahead);
        boolean chance = parent.board().isChance();
        double value = chance ? fold.start() : evaluator.loss();
        for (Branch child : children) {
            value = chance ? fold.add(value, child.probability(), values.next()) : Math.max(value, values.next());
        }
        return value;
    }

    private List<Double> search(List<Branch> branches) {
        return each(branches, branch -> {
            Tally tally = new Tally(context, lookahead.giveUp());
            try {
                return newSearch(tally).value(branch);
            } finally {
                context.countNodes(tally.nodes);
            }
        });
    }

    private Valuation withParts(Branch branch, double value) {
        Tally uncounted = new Tally(context, lookahead.giveUp());
        return new Breakdown(evaluator, Fold.of(lookahead), newSearch(uncounted), uncounted).of(branch, value);
    }

    private <T, R> List<R> each(List<T> jobs, Function<T, R> work) {
        return lookahead.depth() >= DEPTH_WORTH_SHARING
                ? context.inParallel(jobs, work)
                : jobs.stream().map(work).toList();
    }

    private boolean isLeaf(Branch branch) {
        return branch.isLeaf(Fold.of(lookahead).cutoff());
    }

    private Search newSearch(Tally tally) {
        return new Search(evaluator, tables, Fold.of(lookahead), cache, tally);
    }
}
