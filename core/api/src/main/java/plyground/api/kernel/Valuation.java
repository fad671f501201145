package plyground.api.kernel;

import java.util.Map;

/**
 * What a search makes of one node.
 *
 * @param terms each term's expected contribution under best play; they add up to the value. Empty if not asked for
 * @param risk the chance that best play loses the game within the search's horizon. NaN if not asked for
 */
public record Valuation(double value, Map<String, Double> terms, double risk) {
    /** A value without its parts. */
    public static Valuation of(double value) {
        return new Valuation(value, Map.of(), Double.NaN);
    }
}
