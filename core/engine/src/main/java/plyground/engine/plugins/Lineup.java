package plyground.engine.plugins;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.api.Evaluator;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.api.Numbers;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.api.State;
import plyground.api.Term;

/**
 * The plugins that a {@link Spec} comes to in a game, checked but not yet running.
 *
 * @param heuristic null if the game has none, in which case a position is worth its score
 */
public record Lineup(
        Game<State> game,
        Spec spec,
        Installed strategy,
        Settings settings,
        @Nullable Installed heuristic) {
    private static final Heuristic<State> SCORE = () -> List.of(Term.of("score", 1, state -> (double) state.score()));

    /** Creates the heuristic and gives it the spec's weights. */
    public Setup setUp() {
        return setUp(
                game,
                spec,
                settings,
                heuristic == null ? null : (Heuristic<?>) heuristic.factory().get());
    }

    /** The same, for plugins that have been created already. */
    public static Setup setUp(Game<?> game, Spec spec, Settings settings, @Nullable Heuristic<?> heuristic) {
        Heuristic<?> chosen = heuristic == null ? SCORE : heuristic;
        return new Setup(game, settings, Evaluator.of(chosen).withWeights(weights(spec)));
    }

    /** The weight in force for each term, in order. */
    public static Map<String, Double> weightsOf(Setup setup) {
        Map<String, Double> weights = new LinkedHashMap<>();
        setup.evaluator().terms().forEach(term -> weights.put(term.name(), term.weight()));
        return weights;
    }

    private static Map<String, Double> weights(Spec spec) {
        Map<String, Double> weights = new LinkedHashMap<>();
        spec.weights()
                .forEach((term, text) -> weights.put(
                        term,
                        Numbers.parse(text)
                                .orElseThrow(() -> new BadInputException(
                                        "The weight of " + term + " must be a number, not \"" + text + "\"."))));
        return weights;
    }
}
