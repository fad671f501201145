package plyground.api.explain;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A move that a strategy weighed.
 *
 * @param move its notation
 * @param label how it is shown
 * @param value what the strategy thinks it is worth; NaN if it gives no value
 * @param bound whether the value is exact
 * @param terms contributions that add up to the value, in the heuristic's order; may be empty
 * @param risk the chance of losing within the horizon; NaN if unknown
 * @param samples the rollouts behind the value, if there were any
 */
public record Candidate(
        String move,
        String label,
        double value,
        Bound bound,
        Map<String, Double> terms,
        double risk,
        @Nullable Samples samples) {}
