package plyground.engine.arena;

import java.util.List;
import plyground.engine.play.Effort;

/**
 * How one entrant did.
 *
 * @param score its mean score; in a duel, its share of the points
 * @param percentiles its scores at 0%, 1% and so on up to 100%; in a duel, its points in a game
 * @param reached for each of {@link Summary#milestones}, the share of its games that got that far
 * @param against in a duel, its games against each entrant
 */
public record Standing(
        int entrant,
        String name,
        int games,
        Estimate score,
        List<Double> percentiles,
        List<Double> reached,
        Effort effort,
        int faults,
        List<Tally> against) {
    public double median() {
        return percentiles.get(50);
    }

    /** All its duels. */
    public Tally tally() {
        return against.stream().reduce(Tally.NONE, Tally::plus);
    }
}
