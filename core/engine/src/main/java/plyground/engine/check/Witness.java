package plyground.engine.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.engine.check.Model.Turn;
import plyground.engine.observe.Invocation;
import plyground.engine.observe.Observer;

/**
 * Notes which positions a search expands and evaluates, and asks whether that is enough to know its move. Only the sets
 * count, so the order of the moves, a cache and the shape of the code make no difference.
 */
final class Witness implements Observer {
    private final Model model;
    private final Observer recorder;
    private final Set<State> withinDepth = new HashSet<>();
    private final Set<State> expanded = ConcurrentHashMap.newKeySet();
    private final Set<State> evaluated = ConcurrentHashMap.newKeySet();
    private volatile boolean strayed;

    /** Ends a search that has gone past its depth, and might never stop. */
    static final class Strayed extends Error {
        private static final long serialVersionUID = 1L;
    }

    Witness(Model model, Observer recorder) {
        this.model = model;
        this.recorder = recorder;
        model.visit(node -> withinDepth.add(node.state()));
    }

    @Override
    public void played(State state, Move move, State next, String site) {
        recorder.played(state, move, next, site);
        note(state, expanded);
    }

    @Override
    public void listed(State state, List<? extends Outcome<?>> outcomes, String site) {
        recorder.listed(state, outcomes, site);
        note(state, expanded);
    }

    @Override
    public void evaluated(State state, double value, String site) {
        recorder.evaluated(state, value, site);
        note(state, evaluated);
    }

    @Override
    public @Nullable Invocation entered(State state, String site) {
        return recorder.entered(state, site);
    }

    private void note(State state, Set<State> seen) {
        if (!withinDepth.contains(state)) {
            strayed = true;
            throw new Strayed();
        }
        seen.add(state);
    }

    boolean strayed() {
        return strayed;
    }

    Report report(String move, double value, Habit right, double loss, Optional<Report.Seen> tree) {
        List<Model> moves = model.branches();
        double[] low = new double[moves.size()];
        double[] high = new double[moves.size()];
        boolean open = false;
        for (int i = 0; i < low.length; i++) {
            low[i] = right.value(moves.get(i), leaf -> isKnown(leaf) ? leaf.evaluation() : loss);
            high[i] = right.value(
                    moves.get(i),
                    leaf -> isKnown(leaf) ? leaf.evaluation() : Math.max(Math.abs(loss), leaf.evaluation()));
            open |= low[i] < high[i];
        }
        boolean enough = IntStream.range(0, low.length)
                .anyMatch(best -> IntStream.range(0, low.length)
                        .allMatch(other -> other == best || Model.reaches(low[best], high[other])));
        Optional<Mistake> flaw = strayed
                ? Optional.of(Mistake.TOO_DEEP)
                : enough ? Optional.empty() : Optional.of(gap(right.chance() == Habit.Chance.AVERAGE));
        return new Report(
                move,
                value,
                flaw,
                any(model, node -> node.isLeaf() && !isKnown(node)),
                open,
                CutOff.made(model, this::isSearched),
                tree);
    }

    /** A finished game needs no heuristic to be valued. */
    private boolean isKnown(Model leaf) {
        return leaf.state().isOver() || evaluated.contains(leaf.state());
    }

    private boolean isSearched(Model node) {
        return node.isLeaf() ? isKnown(node) : expanded.contains(node.state());
    }

    /** Why what the search looked at is too little to tell the best move. */
    private Mistake gap(boolean averages) {
        if (!any(model, node -> node.isLeaf() && !node.state().isOver() && isKnown(node))) {
            boolean stoppedAbove = any(model, node -> !node.isLeaf() && evaluated.contains(node.state()));
            if (stoppedAbove || evaluated.isEmpty()) {
                return stoppedAbove ? Mistake.TOO_SHALLOW : Mistake.OWN_EVALUATION;
            }
        }
        boolean partial = any(
                model, node -> isOpenChance(node) && !node.branches().stream().allMatch(this::isSearched));
        return (averages ? partial : neverSearchesAllOutcomes()) ? Mistake.OUTCOMES_LEFT_OUT : Mistake.MOVES_LEFT_OUT;
    }

    /** Whatever else pruning skips, it searches all outcomes of the first chance node that it comes to. */
    private boolean neverSearchesAllOutcomes() {
        List<Model> first = model.branches().stream().filter(this::isOpenChance).toList();
        return !first.isEmpty()
                && first.stream().noneMatch(node -> node.branches().stream().allMatch(this::isSearched));
    }

    private boolean isOpenChance(Model node) {
        return node.turn() == Turn.CHANCE && expanded.contains(node.state());
    }

    private static boolean any(Model node, Predicate<Model> test) {
        return test.test(node) || node.branches().stream().anyMatch(branch -> any(branch, test));
    }
}
