package plyground.engine.host.wire;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import plyground.engine.session.Daemons;

/** Runs a check every few milliseconds while there is work to watch, and costs nothing while there is none. */
public final class Ticker {
    /** The least time from one check to the next. */
    public static final long TICK_NANOS = 5_000_000;

    /** It stays awake through short gaps, so that a run of quick calls does not pay to wake it each time. */
    private static final int QUIET_TICKS = 20;

    private final BooleanSupplier check;
    private final Thread thread;
    private volatile boolean awake;

    /** Ticks {@code check}, which answers whether it found anything to watch. */
    public Ticker(String name, BooleanSupplier check) {
        this.check = check;
        this.thread = Daemons.named(name).newThread(this::run);
    }

    public Ticker start() {
        thread.start();
        return this;
    }

    /** Call this after making work known to the check. */
    public void wake() {
        if (!awake) {
            awake = true;
            LockSupport.unpark(thread);
        }
    }

    private void run() {
        int quiet = 0;
        while (true) {
            LockSupport.parkNanos(TICK_NANOS);
            quiet = check.getAsBoolean() ? 0 : quiet + 1;
            if (quiet >= QUIET_TICKS) {
                quiet = 0;
                awake = false;
                if (check.getAsBoolean()) {
                    awake = true;
                }
                while (!awake) {
                    LockSupport.park();
                }
            }
        }
    }
}
