package plyground.engine.host.remote;

import java.lang.management.ManagementFactory;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.Order;
import plyground.engine.host.wire.Ticker;

/**
 * A call that awaits its answer. A worker keeps its own time, since only it can name the line that it is at. This passes
 * a cancellation on, and kills a worker that fails to keep its time.
 */
final class Exchange {
    /** Ample for a worker on a busy machine to report by itself. */
    private static final long GRACE_MILLIS = 5_000;

    /** How many times slower than the wall clock a worker's own time may run. */
    private static final int BUSIEST_MACHINE = 20;

    /** Whoever debugs the workbench may hold any thread for as long as they like. */
    private static final boolean BEING_DEBUGGED = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .anyMatch(argument -> argument.startsWith("-agentlib:jdwp") || argument.startsWith("-Xrunjdwp"));

    private static final Set<Exchange> WAITING = ConcurrentHashMap.newKeySet();
    private static final Ticker TICKER = new Ticker("worker-watch", Exchange::checkAll).start();

    private final Worker worker;
    private final Order order;
    private final BooleanSupplier cancelled;
    private final long started = System.nanoTime();
    private long deadlineMillis;
    private volatile boolean sent;
    private boolean cancelSent;
    private boolean overdue;
    private boolean ended;

    Exchange(Worker worker, Order order, BooleanSupplier cancelled) {
        this.worker = worker;
        this.order = BEING_DEBUGGED ? Order.of(order.call(), Order.UNLIMITED) : order;
        this.cancelled = cancelled;
        boolean recorded = order.call() instanceof Call.Decide decide && decide.explain();
        this.deadlineMillis = (long) (this.order.millis() * (recorded ? 1 + Order.RECORDING_SHARE : 1)) + GRACE_MILLIS;
        this.deadlineMillis *= worker.ownTime ? BUSIEST_MACHINE : 1;
    }

    Order order() {
        return order;
    }

    void begin() {
        WAITING.add(this);
        TICKER.wake();
    }

    /** A cancellation must not overtake its order. */
    void sent() {
        sent = true;
    }

    /** After this, nothing more is done to the worker on this call's behalf. */
    synchronized void end() {
        ended = true;
        WAITING.remove(this);
    }

    synchronized boolean isOverdue() {
        return overdue && !cancelSent;
    }

    synchronized boolean isCancelled() {
        return cancelSent;
    }

    private static boolean checkAll() {
        WAITING.forEach(Exchange::check);
        return !WAITING.isEmpty();
    }

    private synchronized void check() {
        if (ended) {
            return;
        }
        long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started);
        if (sent && !cancelSent && cancelled.getAsBoolean()) {
            cancelSent = true;
            deadlineMillis = Math.min(deadlineMillis, now + GRACE_MILLIS);
            worker.sendCancel();
        }
        // A worker that is held at a breakpoint is silent for good reason.
        if (now > deadlineMillis && !worker.debuggable) {
            overdue = true;
            worker.kill();
        }
    }
}
