package plyground.engine.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import plyground.engine.check.Model.Turn;

/** A way to value a tree: the right one, or one with the slips that students make. */
record Habit(Chance chance, Set<Slip> slips) {
    /** The answer of a search that returns no move. */
    static final String NO_MOVE = "";

    enum Chance {
        AVERAGE,
        LOWEST,
        HIGHEST,
        MEAN,
        SUM
    }

    enum Slip {
        ROOT_FROM_ZERO,
        MAXIMUM_FROM_ZERO,
        MINIMUM_FROM_ZERO,
        ROOT_FROM_LOSS,
        INFINITE_LOSS,
        HELPFUL_OPPONENT
    }

    /** A wrong habit, and its name. */
    record Suspect(Mistake mistake, Habit habit) {}

    static Habit right(boolean averages) {
        return new Habit(averages ? Chance.AVERAGE : Chance.LOWEST, Set.of());
    }

    /** The wrong habits near this right one. Where two fit a student's moves, the earlier is the likelier. */
    List<Suspect> suspects() {
        List<Suspect> suspects = new ArrayList<>();
        suspects.add(with(Mistake.NO_MOVE_WHEN_ALL_LOSE, Slip.ROOT_FROM_LOSS));
        suspects.add(with(Mistake.INFINITE_LOSS, Slip.INFINITE_LOSS));
        suspects.add(with(Mistake.MAXIMUM_AT_CHANCE, Chance.HIGHEST));
        if (chance == Chance.AVERAGE) {
            suspects.add(with(Mistake.MINIMUM_AT_CHANCE, Chance.LOWEST));
            suspects.add(with(Mistake.PROBABILITIES_IGNORED, Chance.MEAN));
            suspects.add(with(Mistake.PROBABILITIES_IGNORED, Chance.SUM));
        } else {
            suspects.add(with(Mistake.AVERAGE_AT_CHANCE, Chance.AVERAGE));
            suspects.add(with(Mistake.AVERAGE_AT_CHANCE, Chance.MEAN));
        }
        suspects.add(with(Mistake.MAXIMUM_FOR_OPPONENT, Slip.HELPFUL_OPPONENT));
        suspects.add(with(Mistake.STARTS_AT_ZERO, Slip.ROOT_FROM_ZERO));
        suspects.add(with(Mistake.STARTS_AT_ZERO, Slip.MAXIMUM_FROM_ZERO));
        suspects.add(with(Mistake.STARTS_AT_ZERO, Slip.MINIMUM_FROM_ZERO));
        suspects.add(with(Mistake.STARTS_AT_ZERO, Slip.ROOT_FROM_ZERO, Slip.MAXIMUM_FROM_ZERO));
        suspects.add(with(Mistake.STARTS_AT_ZERO, Slip.ROOT_FROM_ZERO, Slip.MAXIMUM_FROM_ZERO, Slip.MINIMUM_FROM_ZERO));
        return suspects;
    }

    private Suspect with(Mistake mistake, Chance other) {
        return new Suspect(mistake, new Habit(other, slips));
    }

    private Suspect with(Mistake mistake, Slip first, Slip... more) {
        return new Suspect(mistake, new Habit(chance, EnumSet.of(first, more)));
    }

    Forecast forecast(Model root, double loss) {
        boolean infinite = slips.contains(Slip.INFINITE_LOSS);
        ToDoubleFunction<Model> leaves = leaf -> infinite && leaf.state().isOver() && leaf.evaluation() == loss
                ? Double.NEGATIVE_INFINITY
                : leaf.evaluation();
        double[] values = new double[root.branches().size()];
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < values.length; i++) {
            values[i] = value(root.branches().get(i), leaves);
            best = Math.max(best, values[i]);
        }
        double start = slips.contains(Slip.ROOT_FROM_ZERO)
                ? 0
                : slips.contains(Slip.ROOT_FROM_LOSS) ? loss : Double.NEGATIVE_INFINITY;
        boolean neverBeaten = Model.reaches(start, best);
        List<String> answers = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            if (neverBeaten || Model.reaches(values[i], best)) {
                answers.add(root.branches().get(i).event());
            }
        }
        if (neverBeaten) {
            answers.add(NO_MOVE);
        }
        return new Forecast(answers, Math.max(start, best), neverBeaten);
    }

    double value(Model node, ToDoubleFunction<Model> leaves) {
        if (node.isLeaf()) {
            return leaves.applyAsDouble(node);
        }
        boolean highest =
                node.turn() == Turn.OWN || (node.turn() == Turn.OPPONENT && slips.contains(Slip.HELPFUL_OPPONENT));
        Chance rule = node.turn() == Turn.CHANCE ? chance : highest ? Chance.HIGHEST : Chance.LOWEST;
        double value = switch (rule) {
            case HIGHEST -> slips.contains(Slip.MAXIMUM_FROM_ZERO) ? 0 : Double.NEGATIVE_INFINITY;
            case LOWEST -> slips.contains(Slip.MINIMUM_FROM_ZERO) ? 0 : Double.POSITIVE_INFINITY;
            default -> 0;
        };
        for (Model branch : node.branches()) {
            double next = value(branch, leaves);
            value = switch (rule) {
                case HIGHEST -> Math.max(value, next);
                case LOWEST -> Math.min(value, next);
                case AVERAGE -> value + next * branch.probability();
                case MEAN -> value + next / node.branches().size();
                case SUM -> value + next;
            };
        }
        return value;
    }
}
