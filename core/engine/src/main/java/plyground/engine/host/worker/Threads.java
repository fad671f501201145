package plyground.engine.host.worker;

import java.util.Optional;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Keeps an eye on the threads that a plugin starts. A plugin that has no way to start one costs nothing here. */
final class Threads {
    private static final int MAX_THREADS = 256;

    /** A thread that has handed over its result needs a moment to leave the plugin's code. */
    private static final long GRACE_NANOS = 500_000_000;

    /** The group of the thread that carries out orders, and so of each thread that a plugin starts. */
    static final ThreadGroup GROUP = new ThreadGroup("plugins");

    private static volatile boolean mayBeInUse;

    private Threads() {}

    /** A class that can start a thread has been loaded. */
    static void expect() {
        mayBeInUse = true;
    }

    static boolean mayBeInUse() {
        return mayBeInUse;
    }

    /** Throws if another thread still runs a plugin's code, now that the call is over. */
    static void checkNoneStray() {
        if (!mayBeInUse) {
            return;
        }
        long began = System.nanoTime();
        while (others().anyMatch(Threads::isAtWork)) {
            if (System.nanoTime() - began > GRACE_NANOS && !Debugger.isAttached()) {
                Optional<StackTraceElement[]> stray = pluginStacks(others()).findFirst();
                if (stray.isPresent()) {
                    throw new Breach("left a thread running after it had answered", stray.get());
                }
                return;
            }
            LockSupport.parkNanos(50_000);
        }
    }

    /** Whether a plugin's own threads, such as those of a pool that it never shut down, are still there. */
    static boolean anyLeft() {
        return mayBeInUse
                && others().anyMatch(thread -> !(thread instanceof ForkJoinWorkerThread)
                        && !thread.getName().equals("plyground-search"));
    }

    static Optional<Breach> excess(Job job) {
        return mayBeInUse && GROUP.activeCount() > MAX_THREADS
                ? Optional.of(new Breach("started more than " + MAX_THREADS + " threads", pluginStack(job)))
                : Optional.empty();
    }

    /** Where a plugin is now: on the job's own thread, or else on one that works for it. */
    static StackTraceElement[] pluginStack(Job job) {
        return pluginStacks(Stream.concat(Stream.of(job.thread), others()))
                .findFirst()
                .orElseGet(job.thread::getStackTrace);
    }

    /** A thread that has only just been started has no stack yet. */
    private static boolean isAtWork(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        return Faults.pluginFrame(stack).isPresent() || thread.getState() == Thread.State.RUNNABLE;
    }

    private static Stream<StackTraceElement[]> pluginStacks(Stream<Thread> threads) {
        return threads.map(Thread::getStackTrace)
                .filter(stack -> Faults.pluginFrame(stack).isPresent());
    }

    private static Stream<Thread> others() {
        Thread[] threads = new Thread[2 * MAX_THREADS];
        // Newer JDKs keep the threads of parallel streams in a group of their own.
        int count = GROUP.getParent().getParent().enumerate(threads);
        return Stream.of(threads)
                .limit(count)
                .filter(thread -> thread instanceof ForkJoinWorkerThread || GROUP.equals(thread.getThreadGroup()))
                .filter(thread -> !thread.equals(Thread.currentThread()));
    }
}
