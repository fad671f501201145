package plyground.engine.plugins;

import java.util.function.BooleanSupplier;

/**
 * How to make one decision.
 *
 * @param seed the seed of the strategy's own random numbers
 * @param explain whether the explanation will be looked at, so that a search worth recording is recorded as it runs
 * @param cancelled turns true once neither the decision nor its explanation is wanted
 */
public record Request(long seed, int threads, boolean explain, BooleanSupplier cancelled) {
    /** One thread, no explanation, never cancelled. */
    public static Request plain(long seed) {
        return new Request(seed, 1, false, () -> false);
    }

    public static int allCores() {
        return Runtime.getRuntime().availableProcessors();
    }
}
