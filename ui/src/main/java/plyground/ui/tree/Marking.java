package plyground.ui.tree;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.api.Numbers;
import plyground.api.explain.Bound;
import plyground.api.explain.Node;
import plyground.ui.diagram.Twig;
import plyground.ui.diagram.Words;
import plyground.ui.widgets.Text;

/** Marks an answer about a node and, if it is wrong, names the slip behind it when that can be told. */
final class Marking {
    private static final Text TEXT = Text.of(Marking.class);

    private Marking() {}

    record Verdict(boolean right, String words) {}

    /** The verdict on a typed value, or none if the text is not a number. */
    static Optional<Verdict> ofValue(Twig twig, String typed) {
        String digits = typed.replaceAll("[≤≥<>=\\s\\p{Z}]", "");
        // A comma may group thousands or be the decimal mark, and either reading may be the right one.
        String ungrouped = digits.replaceAll("(?<=\\d),(?=\\d{3}(?!\\d))", "");
        double[] readings = Stream.of(ungrouped, digits.replace(',', '.'))
                .flatMapToDouble(text -> Numbers.parse(text).stream())
                .toArray();
        if (readings.length == 0) {
            return Optional.empty();
        }
        Node node = twig.node();
        if (node.status() == Node.Status.PRUNED) {
            return Optional.of(new Verdict(false, TEXT.get("quiz.pruned")));
        }
        String value = node.bound().show(node.value());
        if (isAnyOf(node.value(), readings, node.kind())) {
            return Optional.of(new Verdict(true, TEXT.get("quiz.right", value)));
        }
        return Optional.of(new Verdict(
                false, (TEXT.get("quiz.wrong", value, typed.strip()) + " " + slip(twig, readings)).strip()));
    }

    /** The branch that a node takes, if it takes one. */
    static Optional<Twig> taken(Twig twig) {
        return twig.branches().stream()
                .filter(branch -> branch.node().status() == Node.Status.BEST)
                .findFirst();
    }

    /** The verdict on a move. One that ties with the move taken is right too. */
    static Verdict ofMove(Twig picked, Twig taken) {
        Node node = picked.node();
        Node best = taken.node();
        boolean right = picked == taken || (node.value() == best.value() && node.bound() == Bound.EXACT);
        String worth = Words.value(node, false);
        if (right) {
            return new Verdict(true, TEXT.get("quiz.rightMove", Words.name(node), worth));
        }
        String key = node.status() == Node.Status.PRUNED ? "quiz.prunedMove" : "quiz.wrongMove";
        return new Verdict(false, TEXT.get(key, Words.name(node), worth, Words.name(best), Words.value(best, false)));
    }

    private static String slip(Twig twig, double[] readings) {
        Node.Kind kind = twig.node().kind();
        var values = twig.branches().stream()
                .mapToDouble(branch -> branch.node().value())
                .filter(Double::isFinite)
                .summaryStatistics();
        if (values.getCount() < 2 || kind == Node.Kind.RULE) {
            return "";
        }
        String rule = TEXT.get("quiz.rule." + kind);
        if (kind != Node.Kind.MAX && isAnyOf(values.getMax(), readings, Node.Kind.MAX)) {
            return TEXT.get("quiz.tookLargest", rule);
        } else if (kind != Node.Kind.MIN && isAnyOf(values.getMin(), readings, Node.Kind.MIN)) {
            return TEXT.get("quiz.tookSmallest", rule);
        }
        return isAnyOf(values.getAverage(), readings, Node.Kind.CHANCE) ? TEXT.get("quiz.tookAverage", rule) : "";
    }

    /** Right to the last digit shown. An average of rounded values may be one off in that digit. */
    private static boolean isAnyOf(double value, double[] readings, Node.Kind kind) {
        double lastDigit = Math.abs(value) < 100 ? 0.01 : 0.1;
        double tolerance = (kind == Node.Kind.CHANCE ? 1 : 0.5) * lastDigit + 1e-9;
        return Arrays.stream(readings).anyMatch(reading -> Math.abs(reading - value) <= tolerance);
    }
}
