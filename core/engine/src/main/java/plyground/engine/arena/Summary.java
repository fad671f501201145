package plyground.engine.arena;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.api.Milestone;

/**
 * The statistics of a run. They depend only on its games, not on the order in which those finished.
 *
 * @param standings one for each entrant, or none if no field is finished
 * @param milestones those that a game ended on, the lowest first
 * @param comparisons the leader against each of the others, the runner-up first
 */
public record Summary(Plan plan, List<Standing> standings, List<Milestone> milestones, List<Comparison> comparisons) {
    /** The statistics without comparisons, since one who watches a verdict until it turns will be fooled by it. */
    public static Summary soFar(Results results) {
        return new Summing(results).summary(false);
    }

    public static Summary of(Results results) {
        return new Summing(results).summary(true);
    }

    /** An entrant against the leader, or the leader against the runner-up. */
    public Optional<Comparison> comparisonOf(int entrant) {
        return comparisons.stream()
                .flatMap(comparison -> Stream.of(comparison, comparison.reversed()))
                .filter(comparison -> comparison.first() == entrant)
                .findFirst();
    }

    /** The places in {@link #milestones} of at most {@code limit} that tell the entrants apart best. */
    public List<Integer> tellingMilestones(int limit) {
        int lowest = 0;
        while (lowest + 1 < milestones.size() && isAlwaysReached(lowest)) {
            lowest++;
        }
        int from = lowest;
        int count = milestones.size() - from;
        int shown = Math.min(limit, count);
        return IntStream.range(0, shown)
                .mapToObj(i -> from + count - 1 - (shown - 1 - i) * Math.max(1, count / shown))
                .toList();
    }

    private boolean isAlwaysReached(int milestone) {
        return standings.stream().allMatch(standing -> standing.reached().get(milestone) == 1);
    }
}
