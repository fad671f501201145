package plyground.engine.arena;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * Two entrants on the same fields.
 *
 * @param difference the first's score less the second's; in a duel, in the share of the points of their games
 * @param pValue allows for the number of pairs in the run
 * @param moreGames about how many more games would settle it; 0 unless it is too close
 */
public record Comparison(int first, int second, Estimate difference, double pValue, Verdict verdict, long moreGames) {
    /** What the games show. */
    public enum Verdict {
        BETTER,
        WORSE,
        TOO_CLOSE,
        /** No field told them apart. */
        LEVEL
    }

    /**
     * Judges the differences on each field.
     *
     * @param gamesAField more than 1 in a duel, where a difference is wins less losses
     * @param pairs how many comparisons could be picked from the run, which share the risk of a false verdict
     */
    static Comparison of(int first, int second, long[] differences, int gamesAField, int pairs) {
        Estimate perGame = Estimate.of(differences).times(1.0 / gamesAField);
        Estimate difference = gamesAField == 1
                ? perGame
                : new Estimate(perGame.mean(), Math.max(-1, perGame.low()), Math.min(1, perGame.high()));
        double pValue = Math.min(1, PairedTest.pValue(differences) * pairs);
        if (pValue < Estimate.RISK) {
            Verdict verdict = difference.mean() > 0 ? Verdict.BETTER : Verdict.WORSE;
            return new Comparison(first, second, difference, pValue, verdict, 0);
        }
        if (Arrays.stream(differences).allMatch(value -> value == 0)) {
            return new Comparison(first, second, difference, pValue, Verdict.LEVEL, 0);
        }
        double more = Math.max(1, PairedTest.fieldsNeeded(differences, Estimate.RISK / pairs) - differences.length);
        long games = BigDecimal.valueOf(Math.min(1e15, Math.ceil(more) * gamesAField))
                .round(new MathContext(2, RoundingMode.UP))
                .longValue();
        return new Comparison(first, second, difference, pValue, Verdict.TOO_CLOSE, games);
    }

    /** The same from the second's side. */
    public Comparison reversed() {
        Verdict turned = switch (verdict) {
            case BETTER -> Verdict.WORSE;
            case WORSE -> Verdict.BETTER;
            case TOO_CLOSE, LEVEL -> verdict;
        };
        return new Comparison(second, first, difference.times(-1), pValue, turned, moreGames);
    }
}
