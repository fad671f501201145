package plyground.engine.host.wire;

/**
 * A call, and the time that it may take.
 *
 * @param millis the time for the whole call
 * @param stallMillis how long a search may go without asking whether it is cancelled
 */
public record Order(Call<?> call, long millis, long stallMillis) {
    /** Stands for no limit, and is small enough to be counted in nanoseconds. */
    public static final long UNLIMITED = 1L << 40;

    /** How long the recording of a search may go on, as a multiple of its time. It is given on top of that time. */
    public static final double RECORDING_SHARE = 1.5;

    public static Order of(Call<?> call, long millis) {
        return new Order(call, millis, UNLIMITED);
    }
}
