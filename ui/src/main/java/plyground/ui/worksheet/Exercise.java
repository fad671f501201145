package plyground.ui.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.ui.widgets.Text;

/**
 * A random tree, and what an algorithm makes of it. The kinds are defined in this package's bundle.
 *
 * @param searched every node that the algorithm met, level by level
 */
public record Exercise(String kind, Game<State> game, State start, String best, List<Node> searched) {
    static final Text TEXT = Text.of(Exercise.class);

    private static final int MOST_TRIES = 1_000;

    public static List<String> kinds() {
        return List.of(TEXT.get("kinds").split(" "));
    }

    /** Draws trees until one makes a fair question: a single best move and, if it is about pruning, some to find. */
    public static Exercise draw(String typedKind, Catalog catalog, Random dice) {
        String kind = typedKind.toLowerCase(Locale.ROOT);
        if (!kinds().contains(kind)) {
            throw new BadInputException(TEXT.get("noSuchKind", typedKind, String.join(", ", kinds())));
        }
        Variant variant = catalog.variant(Spec.parse(TEXT.get(kind + ".game")));
        try (Agent agent = catalog.agent(variant.game(), Spec.parse(TEXT.get(kind + ".strategy")))) {
            for (int tries = 0; tries < MOST_TRIES; tries++) {
                State start = new Referee(dice.nextLong()).start(variant);
                Decision decision = agent.decide(start, Request.plain(0));
                Exercise exercise = new Exercise(
                        kind,
                        variant.game(),
                        start,
                        decision.move().notation(),
                        levelByLevel(decision.analysis().explanation().get().tree()));
                if (hasOneBest(decision)
                        && exercise.asksForPruning() != exercise.pruned().isEmpty()) {
                    return exercise;
                }
            }
        }
        throw new IllegalStateException("No fair tree of the kind " + kind);
    }

    boolean asksForPruning() {
        return TEXT.find(kind + ".prunes").isPresent();
    }

    /** The branches that were cut off. */
    List<String> pruned() {
        return searched.stream()
                .filter(node -> node.status() == Node.Status.PRUNED)
                .map(node -> node.edge().event())
                .sorted()
                .toList();
    }

    /** Every node that is not a leaf, pruned or not, so that the list of blanks gives nothing away. */
    List<State> innerNodes() {
        List<State> inner = new ArrayList<>(List.of(start));
        for (int next = 0; next < inner.size(); next++) {
            State state = inner.get(next);
            List<? extends State> children = state.isChance()
                    ? state.outcomes().stream()
                            .map(outcome -> (State) outcome.state())
                            .toList()
                    : state.moves().stream().map(state::play).toList();
            children.stream().filter(child -> !child.isOver()).forEach(inner::add);
        }
        return inner;
    }

    /** What the algorithm found for a position, unless it never went there. */
    Optional<Node> answerFor(State state) {
        return searched.stream()
                .filter(node -> node.position().equals(state.encode()) && node.status() != Node.Status.PRUNED)
                .findFirst();
    }

    private static boolean hasOneBest(Decision decision) {
        var values = decision.analysis().values().values();
        double best = values.stream().mapToDouble(value -> value).max().orElseThrow();
        return values.stream().filter(value -> best - value < 0.01).count() == 1;
    }

    private static List<Node> levelByLevel(Tree root) {
        List<Tree> trees = new ArrayList<>(List.of(root));
        for (int next = 0; next < trees.size(); next++) {
            trees.addAll(trees.get(next).branches().get());
        }
        return trees.stream().map(Tree::node).toList();
    }
}
