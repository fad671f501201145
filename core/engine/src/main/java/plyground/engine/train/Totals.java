package plyground.engine.train;

import plyground.api.learn.Practice;

/**
 * The sums over some games of a training.
 *
 * @param nanos the processor time that they took, on all threads together
 * @param squares the sum of the scores' squares, for their spread
 */
public record Totals(long games, long moves, long nanos, long scores, double squares) {
    static final Totals NONE = new Totals(0, 0, 0, 0, 0);

    public double seconds() {
        return nanos / 1e9;
    }

    /** NaN with no games. */
    public double meanScore() {
        return (double) scores / games;
    }

    /** The standard error of {@link #meanScore}; NaN with fewer than two games. */
    public double standardError() {
        return Math.sqrt(Math.max(0, squares / games - meanScore() * meanScore()) / (games - 1));
    }

    Totals plus(Practice practice, long itsNanos) {
        double score = (double) practice.score();
        return new Totals(
                games + 1,
                moves + practice.moves(),
                nanos + itsNanos,
                scores + practice.score(),
                squares + score * score);
    }

    /** The sums over the games that came after {@code earlier}. */
    public Totals since(Totals earlier) {
        return new Totals(
                games - earlier.games,
                moves - earlier.moves,
                nanos - earlier.nanos,
                scores - earlier.scores,
                squares - earlier.squares);
    }
}
