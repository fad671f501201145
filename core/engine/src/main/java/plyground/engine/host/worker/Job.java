package plyground.engine.host.worker;

import java.util.concurrent.TimeUnit;
import plyground.engine.host.wire.Order;

/** An order that is being carried out. */
final class Job {
    /** The share of a limit, of time or of nodes, after which a search is told to finish. */
    static final double WARNING_SHARE = 0.8;

    final Order order;
    final Thread thread = Thread.currentThread();
    final Clock clock = new Clock();
    private volatile long started = clock.now();
    private volatile long excusedMillis;

    /** Whether the call has ended in a throw, which is all that a cancellation asks of it. */
    volatile boolean unwound;

    private volatile boolean cancelled;
    private volatile boolean heardFrom;

    Job(Order order) {
        this.order = order;
    }

    long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(clock.now() - started);
    }

    void restartClock() {
        started = clock.now();
    }

    /** On its own time a search is never hurried by the clock, so that its moves are the same on every run. */
    boolean timeIsUp() {
        return !Clock.OWN_TIME && elapsedMillis() >= order.millis() * WARNING_SHARE;
    }

    /**
     * Puts all the time so far down to the recording of the search, so that a search which keeps its limit unrecorded
     * keeps it recorded too. Answers whether the recording may go on.
     */
    boolean excuseRecording() {
        excusedMillis = elapsedMillis();
        return excusedMillis < order.millis() * Order.RECORDING_SHARE;
    }

    /** The time that does not count against the limit. */
    long excusedMillis() {
        return Math.min(excusedMillis, (long) (order.millis() * Order.RECORDING_SHARE));
    }

    void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    /** A search asks whether it is cancelled, which also shows that it is not stuck. */
    boolean pollCancelled() {
        if (!heardFrom) {
            heardFrom = true;
        }
        return cancelled;
    }

    /** Whether the search has polled since this was last asked. */
    boolean takeSignOfLife() {
        boolean heard = heardFrom;
        heardFrom = false;
        return heard;
    }
}
