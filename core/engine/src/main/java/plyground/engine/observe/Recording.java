package plyground.engine.observe;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.explain.Candidate;
import plyground.api.explain.Explanation;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;

/** A search that has been observed to its end. */
public final class Recording {
    private final Spot root;
    private final Appraiser appraiser;
    private final Narrator narrator;
    private final @Nullable Move chosen;
    private final Map<String, String> sources;

    Recording(Growth tree, Appraiser appraiser, @Nullable Move chosen, Map<String, String> sources) {
        this.root = tree.root;
        this.appraiser = appraiser;
        this.narrator = new Narrator(appraiser);
        this.chosen = chosen;
        this.sources = sources;
        // A strategy that only looks at each move has nothing to tidy up, and may be asked a million times.
        if (!root.visited().isEmpty()) {
            dropUnfinishedPass();
            reconcile();
        }
        root.worth = rootWorth();
        tree.shedFinished(root);
    }

    /** The value of each move that has one, by notation and in the order of the moves. */
    public Map<String, Double> values() {
        Map<String, Double> values = new LinkedHashMap<>();
        weighed().forEach(move -> values.put(move.edge().event(), valueOf(move)));
        return values;
    }

    /** Whether the search generated nothing. */
    public boolean isEmpty() {
        return root.children.isEmpty();
    }

    /** The tree as far as it was kept, with the branches in the order that the search took them. */
    public Tree tree() {
        return tree(root, false);
    }

    public Explanation explanation() {
        List<Candidate> candidates = new ArrayList<>();
        for (Spot move : weighed()) {
            Node node = narrator.finished(move, false);
            double risk = appraiser.worthOf(move).risk();
            candidates.add(new Candidate(
                    node.edge().event(), node.edge().label(), node.value(), node.bound(), node.terms(), risk, null));
        }
        return new Explanation(candidates, tree(), () -> new Replay(narrator, appraiser, sources).of(root));
    }

    private Tree tree(Spot spot, boolean taken) {
        List<Spot> shown = Narrator.shown(spot);
        List<Node> skipped = narrator.skipped(spot);
        return new Tree(narrator.finished(spot, taken), shown.size() + skipped.size(), () -> {
            List<Tree> branches = new ArrayList<>();
            int best = appraiser.worthOf(spot).taken();
            shown.forEach(child -> branches.add(tree(child, branches.size() == best)));
            skipped.forEach(node -> branches.add(Tree.leaf(node)));
            return branches;
        });
    }

    private List<Spot> weighed() {
        List<Spot> weighed = new ArrayList<>();
        for (Move move : root.state.moves()) {
            for (Spot child : root.children) {
                if (move.equals(child.way) && !Double.isNaN(valueOf(child))) {
                    weighed.add(child);
                }
            }
        }
        return weighed;
    }

    private double valueOf(Spot spot) {
        return spot.visit == 0 ? Double.NaN : appraiser.worthOf(spot).value();
    }

    /** A search that deepens until time is up plays the move of its last complete pass. */
    private void dropUnfinishedPass() {
        IntSummaryStatistics passes = root.children.stream()
                .filter(child -> child.earlier != null)
                .mapToInt(child -> child.worth == null && child.open > 0 ? child.passes - 1 : child.passes)
                .summaryStatistics();
        boolean interrupted = root.children.stream().anyMatch(child -> child.open > 0);
        if (interrupted || !agreesWithChoice(1)) {
            int complete = interrupted || passes.getMin() < passes.getMax() ? passes.getMin() : passes.getMin() - 1;
            root.children = root.children.stream()
                    .map(child -> child.earlier != null && child.passes > complete ? child.earlier : child)
                    .toList();
        }
    }

    /** Values that were not returned as they stand are shown only if they explain the move. */
    private void reconcile() {
        if (chosen == null || agreesWithChoice(1) || appraiser.tryOtherChanceRules(root, () -> agreesWithChoice(1))) {
            return;
        }
        boolean negamax = root.state.players() > 1 && agreesWithChoice(-1);
        for (Spot child : root.children) {
            Worth worth = appraiser.worthOf(child);
            if (negamax && worth.rule() == Worth.Rule.OWN) {
                child.worth = Worth.own(-worth.value());
            } else if (Double.isNaN(child.returned) && worth.rule() != Worth.Rule.HEURISTIC) {
                child.worth = Worth.own(Double.NaN);
            }
        }
    }

    private boolean agreesWithChoice(int sign) {
        double best = Double.NEGATIVE_INFINITY;
        double taken = Double.NaN;
        for (Spot child : root.children) {
            double value = sign * valueOf(child);
            best = value > best ? value : best;
            taken = child.way != null && child.way.equals(chosen) ? value : taken;
        }
        return Rounding.same(best, taken);
    }

    /** The root is worth what the chosen move is, whether or not that is the highest. */
    private Worth rootWorth() {
        List<Spot> shown = Narrator.shown(root);
        for (int i = 0; i < shown.size(); i++) {
            if (chosen != null && chosen.equals(shown.get(i).way)) {
                Worth move = appraiser.worthOf(shown.get(i));
                Worth.Rule rule = agreesWithChoice(1) ? Worth.Rule.HIGHEST : Worth.Rule.OWN;
                return new Worth(
                        move.value(), rule, i, move.value(), move.value(), move.leaf(), move.parts(), move.risk());
            }
        }
        return Worth.own(Double.NaN);
    }
}
