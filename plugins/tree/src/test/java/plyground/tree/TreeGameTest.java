package plyground.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Settings;
import plyground.api.State;
import plyground.api.kit.GameKit;

class TreeGameTest {
    private final TreeGame game = new TreeGame();
    private final Evaluator evaluator = Evaluator.of(new LeafValue());

    @ParameterizedTest
    @CsvSource({"minimax,2,3,5", "expectimax,1,2,3", "expectimax,4,2,3", "expectiminimax,5,4,1"})
    void passesTheKit(String kind, String depth, String width, int games) {
        GameKit.of(game)
                .setting("kind", kind)
                .setting("depth", depth)
                .setting("width", width)
                .heuristic(new LeafValue())
                .alsoFrom("max(-1.5, max(chance(1/3: min(4), 2/3: chance(1, 2)), 7))")
                .games(games)
                .check();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            max(min(3,12,8), min(2,4,6), min(14,5,2))             | 3
            max(min(3,12,8), chance(0.25: 2, 0.75: 4))            | 3.5
            min(max(1,5), max(2,3))                               | 3
            chance(10%: 10, 90%: -10)                             | -8
            max(max(max(max(max(max(max(max(max(max(min(7))))))))))) | 7
            """)
    void theSuggestedDepthReachesTheLeavesAndValuesAreMaxs(String text, double value) {
        TreePosition root = game.read(text);
        assertThat(root.player()).isZero();
        assertThat(expectiminimax(root, game.suggestedDepth())).isEqualTo(value);
        assertThat(expectiminimax(root, game.autoDepth(root))).isEqualTo(value);
    }

    @Test
    void branchesAreNamedLevelByLevel() {
        TreePosition root = game.parse("max(min(3, 12), 5, min(1, 2))");
        assertThat(root.moves()).extracting(Move::notation).containsExactly("a1", "a2", "a3");
        TreePosition third = root.play(root.moves().get(2));
        assertThat(third.player()).isEqualTo(1);
        assertThat(third.moves()).extracting(Move::notation).containsExactly("c1", "c2");
        TreePosition leaf = third.play(third.moves().get(1));
        assertThat(leaf.position()).isEqualTo("max(min(3, 12), 5, min(1, 2)) after c2");
        assertThat(evaluator.evaluate(leaf, 1)).isEqualTo(-2);
    }

    @Test
    void aRandomTreeFollowsItsSettings() {
        Settings settings =
                Settings.of(game.parameters(), Map.of("kind", "expectiminimax", "depth", "3", "width", "2"));
        String min = "0\\.\\d\\d?: min\\(\\d\\d?, \\d\\d?\\)";
        String chance = "chance\\(" + min + ", " + min + "\\)";
        TreePosition drawn = game.start(settings, new SplittableRandom(1));
        assertThat(drawn.position()).matches("max\\(" + chance + ", " + chance + "\\)");
        assertThat(game.start(settings, new SplittableRandom(2))).isNotEqualTo(drawn);
    }

    private double expectiminimax(State state, int depth) {
        if (state.isOver() || depth == 0) {
            return evaluator.evaluate(state, 0);
        }
        if (state.isChance()) {
            return state.outcomes().stream()
                    .mapToDouble(outcome -> outcome.probability() * expectiminimax(outcome.state(), depth))
                    .sum();
        }
        boolean max = state.player() == 0;
        var values =
                state.moves().stream().mapToDouble(move -> expectiminimax(state.play(move), max ? depth - 1 : depth));
        return (max ? values.max() : values.min()).orElseThrow();
    }
}
