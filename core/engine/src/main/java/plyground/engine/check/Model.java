package plyground.engine.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.engine.observe.Rounding;

/**
 * Every position within a search's depth, with nothing pruned.
 *
 * @param event the notation of the move or outcome that leads here
 * @param evaluation the heuristic's value of a leaf
 */
record Model(State state, String event, double probability, Turn turn, double evaluation, List<Model> branches) {
    /** Who acts at a node. */
    enum Turn {
        OWN,
        OPPONENT,
        CHANCE,
        NOBODY
    }

    /** The tree below a decision, unless it has more than {@code maxNodes}. */
    static Optional<Model> of(State root, int depth, Evaluator evaluator, int maxNodes) {
        Builder builder = new Builder(evaluator, root.player(), maxNodes);
        Model model = builder.grow(root, "", 1, depth);
        return builder.room < 0 ? Optional.empty() : Optional.of(model);
    }

    /** The same heuristic with each weight's sign turned round. */
    static Evaluator negated(Evaluator evaluator) {
        var weights = new HashMap<String, Double>();
        evaluator.terms().forEach(term -> weights.put(term.name(), -term.weight()));
        return evaluator.withWeights(weights);
    }

    /** Whether {@code value} is as high as {@code best}, but for rounding. */
    static boolean reaches(double value, double best) {
        return value >= best || Rounding.same(value, best);
    }

    boolean isLeaf() {
        return turn == Turn.NOBODY;
    }

    void visit(Consumer<Model> visitor) {
        visitor.accept(this);
        for (Model branch : branches) {
            branch.visit(visitor);
        }
    }

    /** The positions that are searched to different heights in different places. */
    Set<State> statesAtSeveralHeights() {
        Map<State, Integer> heights = new HashMap<>();
        Set<State> several = new HashSet<>();
        visit(node -> {
            int height = node.height();
            if (height > 0 && heights.computeIfAbsent(node.state, _ -> height) != height) {
                several.add(node.state);
            }
        });
        return several;
    }

    boolean hasUnfinishedLeaf() {
        return isLeaf() ? !state.isOver() : branches.stream().anyMatch(Model::hasUnfinishedLeaf);
    }

    int size() {
        int size = branches.size();
        for (Model branch : branches) {
            size += branch.size();
        }
        return size;
    }

    int height() {
        return branches.stream().mapToInt(branch -> branch.height() + 1).max().orElse(0);
    }

    private static final class Builder {
        private final Evaluator evaluator;
        private final int player;
        private int room;

        Builder(Evaluator evaluator, int player, int room) {
            this.evaluator = evaluator;
            this.player = player;
            this.room = room;
        }

        Model grow(State state, String event, double probability, int depth) {
            if (--room < 0 || depth == 0 || state.isOver()) {
                double value = room < 0 ? 0 : evaluator.evaluate(state, player);
                return new Model(state, event, probability, Turn.NOBODY, value, List.of());
            }
            List<Model> branches = new ArrayList<>();
            if (state.isChance()) {
                for (Outcome<?> outcome : state.outcomes()) {
                    branches.add(grow(outcome.state(), outcome.notation(), outcome.probability(), depth));
                }
                return new Model(state, event, probability, Turn.CHANCE, Double.NaN, branches);
            }
            boolean own = state.sideOf(state.player()) == state.sideOf(player);
            for (Move move : state.moves()) {
                branches.add(grow(state.play(move), move.notation(), 1, own ? depth - 1 : depth));
            }
            return new Model(state, event, probability, own ? Turn.OWN : Turn.OPPONENT, Double.NaN, branches);
        }
    }
}
