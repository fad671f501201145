package plyground.engine.arena;

import java.time.Duration;
import java.util.Optional;

/** Estimates the time left from the later part of a run, since its first games are slowed by warming up. */
final class Pace {
    private record Point(long nanos, int games) {}

    private Point older = new Point(0, 0);
    private Point newer = older;

    /** The time that {@code left} games will take, now that {@code played} have taken {@code nanos}. */
    Optional<Duration> remaining(long nanos, int played, int left) {
        if (played == 0) {
            return Optional.empty();
        }
        if (played >= 2 * newer.games) {
            older = newer;
            newer = new Point(nanos, played);
        }
        return Optional.of(
                Duration.ofNanos(nanos - older.nanos).multipliedBy(left).dividedBy(played - older.games));
    }
}
