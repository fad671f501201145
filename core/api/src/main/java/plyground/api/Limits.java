package plyground.api;

import java.util.function.BooleanSupplier;

/**
 * What one decision may use.
 *
 * @param threads how many threads may work on it
 * @param timeIsUp turns true shortly before a time limit would end the strategy's game
 * @param cancelled turns true once nobody wants the answer
 */
public record Limits(int threads, BooleanSupplier timeIsUp, BooleanSupplier cancelled) {
    /** One thread, for as long as it takes. */
    public static final Limits NONE = new Limits(1, () -> false, () -> false);
}
