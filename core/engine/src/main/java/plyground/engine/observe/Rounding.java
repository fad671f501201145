package plyground.engine.observe;

/** Sums taken in another order, or in floats, differ in their last digits. */
public final class Rounding {
    private static final double SHARE = 1e-7;

    private Rounding() {}

    /** Whether two values differ by no more than that. */
    public static boolean same(double one, double other) {
        return one == other || Math.abs(one - other) <= SHARE * Math.max(1, Math.min(Math.abs(one), Math.abs(other)));
    }
}
