package plyground.api.explain;

import java.util.Map;
import java.util.function.Supplier;

/**
 * A strategy's decision.
 *
 * @param best the notation of the chosen move
 * @param values the value of each move that was weighed, by notation and in the order of the moves; may be empty
 * @param summary how it was reached, such as {@code Depth 2 (3 plies), exact}
 * @param explanation works out the reasons, once; this can take as long as the search did
 */
public record Analysis(String best, Map<String, Double> values, String summary, Supplier<Explanation> explanation) {
    /** Makes sure that the explanation is worked out only once. */
    public Analysis {
        explanation = Lazy.of(explanation);
    }
}
