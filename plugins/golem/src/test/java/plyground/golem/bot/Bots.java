package plyground.golem.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.api.Evaluator;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.api.explain.Explanation;
import plyground.api.explain.Node;
import plyground.api.explain.Step;
import plyground.api.explain.Trace;
import plyground.api.explain.Tree;
import plyground.golem.Duel;
import plyground.golem.Duels;

/** Runs the strategies as the workbench does. */
final class Bots {
    static final Evaluator TACTICS = Evaluator.of(new Tactics());

    private Bots() {}

    static Analysis analyze(Explainer<Duel> bot, Duel duel, Map<String, String> settings, long seed) {
        Setup setup = new Setup(Duels.GAME, Settings.of(bot.parameters(), settings), TACTICS);
        return bot.analyze(duel.view(), setup.context(duel.view(), seed));
    }

    /** Checks that the steps build, parents first, a picture that ends as the tree is. */
    static void assertTraceEndsAsTheTree(Explanation explanation) {
        Trace trace = explanation.trace().get();
        Map<List<Integer>, Node> picture = new HashMap<>();
        for (Step step : trace.steps()) {
            assertThat(step.line()).isBetween(0, trace.code().size() - 1);
            for (Step.Change change : step.changes()) {
                List<Integer> path = change.path();
                assertThat(path.isEmpty() || picture.containsKey(path.subList(0, path.size() - 1)))
                        .isTrue();
                picture.put(path, change.node());
            }
        }
        picture.forEach((path, node) -> {
            Tree tree = explanation.tree();
            for (int branch : path) {
                tree = tree.branches().get().get(branch);
            }
            assertThat(node).isEqualTo(tree.node());
            if (!node.position().isEmpty()) {
                assertThat(Duels.GAME.parse(node.position()).encode()).isEqualTo(node.position());
            }
        });
    }
}
