package plyground.engine.host.worker;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.engine.observe.Invocation;
import plyground.engine.observe.Observer;

/**
 * What the {@link Instrumenter} makes a plugin's classes call. It counts the positions that they generate, and ends a
 * search that is cancelled or over its budget. A worker does one job at a time, so this is all static, which lets the
 * JIT compiler reduce it to a few instructions.
 */
public final class Probe {
    private static final int NODES_BETWEEN_CHECKS = 1_024;

    private static final AtomicLong nodesOfOtherThreads = new AtomicLong();
    private static @Nullable Job job;
    private static @Nullable Thread thread;
    private static @Nullable Observer observer;
    private static @Nullable StackTraceElement lastAnswer;

    private static long nodes;
    private static long nextCheck;
    private static long budget;

    private Probe() {}

    static void begin(Job newJob) {
        job = newJob;
        thread = newJob.thread;
        observer = null;
        lastAnswer = null;
        startCount(Long.MAX_VALUE);
    }

    static void startCount(long nodeBudget) {
        nodes = 0;
        nodesOfOtherThreads.set(0);

        budget = nodeBudget;
        nextCheck = Math.min(budget, NODES_BETWEEN_CHECKS);
    }

    /** Tells {@code newObserver} of each call from now until the end of the job. */
    public static void observe(@Nullable Observer newObserver) {
        observer = newObserver;
    }

    static long nodes() {
        return nodes + nodesOfOtherThreads.get();
    }

    /** The line at which {@code choose} last returned. */
    static Optional<StackTraceElement> lastAnswer() {
        return Optional.ofNullable(lastAnswer);
    }

    /** Throws if a count is over the budget. */
    static void checkBudget(long count) {
        if (count > budget) {
            throw new Breach(String.format(Locale.ROOT, "went over its budget of %,d nodes a move", budget));
        }
    }

    /** After a method with the shape of {@link State#play}. */
    public static void played(Object receiver, Object move, Object next, String site) {
        if (receiver instanceof State state) {
            count(1);
            Observer listening = observer;
            if (listening != null) {
                listening.played(state, (Move) move, (State) next, site);
            }
        }
    }

    /** After a method with the shape of {@link State#outcomes}. */
    @SuppressWarnings("unchecked") // That is what a state's outcomes() returns.
    public static void listed(Object receiver, List<?> outcomes, String site) {
        if (receiver instanceof State state) {
            count(outcomes.size());
            Observer listening = observer;
            if (listening != null) {
                listening.listed(state, (List<Outcome<?>>) outcomes, site);
            }
        }
    }

    /** After a method with the shape of {@link State#outcomeAt}. */
    public static void drew(Object receiver, Outcome<?> outcome, String site) {
        listed(receiver, List.of(outcome), site);
    }

    /** After {@code evaluate}. */
    public static void evaluated(State state, double value, String site) {
        Observer listening = observer;
        if (listening != null) {
            listening.evaluated(state, value, site);
        }
    }

    /** At the start of a method that takes a state. The answer comes back to the next four methods as {@code call}. */
    public static @Nullable Object entered(@Nullable Object state, String site) {
        Observer listening = observer;
        return listening == null || state == null ? null : listening.entered((State) state, site);
    }

    /** For each number that the method was given. */
    public static void argument(@Nullable Object call, String names, int count, int index, double value) {
        if (call != null) {
            ((Invocation) call).argument(names, count, index, value);
        }
    }

    /** If the method was given a move. */
    public static void takesMove(@Nullable Object call) {
        if (call != null) {
            ((Invocation) call).takesMove();
        }
    }

    /** Before the method returns a number. */
    public static void returned(double value, @Nullable Object call, String site) {
        if (call != null) {
            ((Invocation) call).returned(value, site);
        }
    }

    /** Before the method returns an object. */
    public static void returned(@Nullable Object result, @Nullable Object call, String site) {
        if (call != null) {
            ((Invocation) call).returned(result, site);
        }
    }

    /** Before {@code choose} or {@code analyze} returns. */
    public static void answering(String loader, String className, String method, String file, int line) {
        lastAnswer = new StackTraceElement(loader, null, null, className, method, file, line);
    }

    /** At the end of a class's static initialiser. */
    public static void initialised() {
        Class<?> type = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .getCallerClass();
        ((BundleLoader) type.getClassLoader()).statics().remember(type);
    }

    @SuppressWarnings("ReferenceEquality") // Threads have no other equality, and this is the hottest line here.
    private static void count(int generated) {
        if (Thread.currentThread() != thread) {
            nodesOfOtherThreads.addAndGet(generated);
            check();
        } else if ((nodes += generated) > nextCheck) {
            nextCheck = Math.min(budget, nodes + NODES_BETWEEN_CHECKS);
            check();
        }
    }

    private static void check() {
        Job running = job;
        if (running != null && running.isCancelled()) {
            throw new Breach("was cancelled");
        }
        checkBudget(nodes());
    }
}
