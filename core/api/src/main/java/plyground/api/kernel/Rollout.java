package plyground.api.kernel;

import java.util.SplittableRandom;
import plyground.api.State;

/** Where a stretch of random play ended, and how many moves it made. */
public record Rollout(State end, int moves) {
    /** Draws one of {@code count} moves. Unlike {@code nextInt}, it neither branches nor divides. */
    public static int pick(int count, SplittableRandom random) {
        return (int) ((Integer.toUnsignedLong(random.nextInt()) * count) >>> Integer.SIZE);
    }
}
