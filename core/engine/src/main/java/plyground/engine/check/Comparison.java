package plyground.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.api.Numbers;
import plyground.api.explain.Bound;
import plyground.api.explain.Node;
import plyground.engine.check.Difference.Row;
import plyground.engine.check.Report.Seen;

/** Finds the first node, in the order that a search finishes them, at which it shows a mistake. */
record Comparison(Mistake mistake) {
    private static final String SKIPPED = "not searched";

    /** The root, if nothing below it differs. */
    Difference of(Seen yours, Seen reference) {
        return below(yours, reference, List.of()).orElseGet(() -> at(yours, reference, List.of()));
    }

    private Optional<Difference> below(Seen yours, Seen reference, List<String> path) {
        for (Seen branch : yours.branches()) {
            Optional<Seen> theirs = searched(reference, branch);
            if (isSearched(branch) && theirs.isPresent()) {
                List<String> longer = Stream.concat(
                                path.stream(), Stream.of(branch.node().edge().label()))
                        .toList();
                Optional<Difference> found = below(branch, theirs.get(), longer);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return differs(yours, reference) ? Optional.of(at(yours, reference, path)) : Optional.empty();
    }

    private boolean differs(Seen yours, Seen reference) {
        return switch (mistake) {
            case TOO_DEEP, NO_PRUNING, ROOT_ALPHA -> searchesMore(yours, reference);
            case NO_ALPHA_CUT_OFF -> reference.node().kind() != Node.Kind.MAX && searchesMore(yours, reference);
            case NO_BETA_CUT_OFF -> reference.node().kind() == Node.Kind.MAX && searchesMore(yours, reference);
            case TOO_SHALLOW, OUTCOMES_LEFT_OUT, MOVES_LEFT_OUT -> searchesMore(reference, yours);
            case PRUNES_TOO_MUCH -> !yours.branches().isEmpty() && searchesMore(reference, yours);
            default -> contradict(yours.node(), reference.node());
        };
    }

    private static boolean searchesMore(Seen one, Seen other) {
        return one.branches().stream()
                .anyMatch(
                        branch -> isSearched(branch) && searched(other, branch).isEmpty());
    }

    private static boolean contradict(Node one, Node other) {
        return isSurelyAbove(one, other) || isSurelyAbove(other, one);
    }

    private static boolean isSurelyAbove(Node one, Node other) {
        return one.bound() != Bound.AT_MOST
                && other.bound() != Bound.AT_LEAST
                && one.value() > other.value()
                && !Model.reaches(other.value(), one.value());
    }

    private static Difference at(Seen yours, Seen reference, List<String> path) {
        List<Row> rows = new ArrayList<>();
        for (Seen branch : reference.branches().isEmpty() ? yours.branches() : reference.branches()) {
            Node.Edge edge = branch.node().edge();
            String chance =
                    Double.isNaN(edge.probability()) ? "" : " (p = " + Numbers.probability(edge.probability()) + ")";
            rows.add(row(edge.label() + chance, searched(yours, branch), searched(reference, branch)));
        }
        rows.add(row("This node", Optional.of(yours), Optional.of(reference)));
        if (path.isEmpty()) {
            rows.add(new Row(
                    "Move", played(yours), played(reference), !played(yours).equals(played(reference))));
        }
        return new Difference(path, yours.node(), reference.node(), rows);
    }

    private static String played(Seen root) {
        return root.branches().stream()
                .map(Seen::node)
                .filter(node -> node.status() == Node.Status.BEST)
                .map(node -> node.edge().label())
                .findFirst()
                .orElse("none");
    }

    private static Row row(String label, Optional<Seen> yours, Optional<Seen> reference) {
        boolean differs = (yours.isPresent() && reference.isPresent())
                ? contradict(yours.get().node(), reference.get().node())
                : yours.isPresent() != reference.isPresent();
        return new Row(label, text(yours), text(reference), differs);
    }

    private static String text(Optional<Seen> seen) {
        return seen.map(Seen::node)
                .map(node ->
                        Double.isNaN(node.value()) ? "no value" : node.bound().show(node.value()))
                .orElse(SKIPPED);
    }

    private static Optional<Seen> searched(Seen parent, Seen like) {
        return parent.branches().stream()
                .filter(branch -> isSearched(branch)
                        && branch.node()
                                .edge()
                                .event()
                                .equals(like.node().edge().event()))
                .findFirst();
    }

    private static boolean isSearched(Seen seen) {
        return seen.node().status() != Node.Status.PRUNED;
    }
}
