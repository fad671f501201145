package plyground.engine.session;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Threads that share numbered jobs. Each takes the next from a counter, and the first failure stops them all. */
public final class Crew {
    private final int jobs;
    private final BooleanSupplier cancelled;
    private final CountDownLatch atWork;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    private Crew(int threads, int jobs, BooleanSupplier cancelled) {
        this.jobs = jobs;
        this.cancelled = cancelled;
        this.atWork = new CountDownLatch(Math.max(1, Math.min(threads, jobs)));
    }

    /** Starts the threads. Each runs {@code shift} once, which sets up what it needs and calls {@link #takeJobs}. */
    public static Crew start(String name, int threads, int jobs, BooleanSupplier cancelled, Consumer<Crew> shift) {
        Crew crew = new Crew(threads, jobs, cancelled);
        for (long left = crew.atWork.getCount(); left > 0; left--) {
            Daemons.named(name).newThread(() -> crew.work(shift)).start();
        }
        return crew;
    }

    /** Does one job after another, by its number from 0, until none is left. */
    public void takeJobs(IntConsumer job) {
        for (int number = next.getAndIncrement(); number < jobs; number = next.getAndIncrement()) {
            if (isStopped()) {
                throw new CancellationException();
            }
            job.accept(number);
        }
    }

    /** Whether a job that is under way should give up. */
    public boolean isStopped() {
        return failure.get() != null || cancelled.getAsBoolean();
    }

    /** Stops the work, unless something already has. */
    public void stop(Throwable cause) {
        failure.compareAndSet(null, cause);
    }

    /** Waits a while, and says whether every thread has ended. An interrupt cancels the work. */
    public boolean await(long millis) {
        try {
            return atWork.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            stop(new CancellationException());
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Waits for every thread, and throws what stopped them: a {@link CancellationException} if it was cancelled. */
    public void finish() {
        await(Long.MAX_VALUE);
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException cause) {
            throw cause;
        }
    }

    private void work(Consumer<Crew> shift) {
        try {
            shift.accept(this);
        } catch (RuntimeException | Error failed) {
            stop(failed);
        } finally {
            atWork.countDown();
        }
    }
}
