package plyground.engine.arena;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.engine.files.FileProblems;
import plyground.engine.play.Fault;
import plyground.engine.play.Match;
import plyground.engine.play.Played;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Variant;
import plyground.engine.session.Daemons;

/**
 * Plays the games that a journal lacks. Each thread takes the next game from a counter and puts the result in a queue,
 * so none ever waits for another. The caller's thread does the writing.
 */
public final class Arena {
    private static final long WRITE_EVERY_MILLIS = 100;

    private final Catalog catalog;
    private final Variant variant;
    private final Journal journal;
    private final Results results;
    private final BooleanSupplier cancelled;
    private final Pace pace = new Pace();
    private final AtomicInteger nextSlot = new AtomicInteger();
    private final Queue<Finished> finished = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Finished(Entry entry, byte[] line) {}

    /**
     * How far a run has come.
     *
     * @param remaining at the recent pace; empty until a game has finished
     */
    public record Status(int done, int total, Optional<Duration> remaining) {}

    private Arena(Catalog catalog, Journal journal, BooleanSupplier cancelled) {
        this.catalog = catalog;
        this.journal = journal;
        this.results = journal.results();
        this.variant = catalog.variant(results.plan().game());
        this.cancelled = cancelled;
    }

    /**
     * Returns when every game is in the journal, or soon after it is cancelled.
     *
     * @param listener hears, on this thread and ten times a second, how far the run has come
     */
    public static void play(
            Catalog catalog, Journal journal, int threads, BooleanSupplier cancelled, Consumer<Status> listener) {
        new Arena(catalog, journal, cancelled).run(threads, listener);
    }

    private void run(int threads, Consumer<Status> listener) {
        int before = results.finished();
        long start = System.nanoTime();
        var playing = new CountDownLatch(Math.min(threads, results.size() - before));
        for (long thread = playing.getCount(); thread > 0; thread--) {
            Daemons.named("arena").newThread(() -> work(playing)).start();
        }
        try {
            boolean over = false;
            while (!over) {
                over = playing.await(WRITE_EVERY_MILLIS, TimeUnit.MILLISECONDS);
                write();
                listener.accept(status(results.finished() - before, System.nanoTime() - start));
            }
        } catch (IOException unwritable) {
            failure.compareAndSet(null, FileProblems.cannotWrite(journal.file(), unwritable));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            // Whatever ended the loop also stops the games in play.
            failure.compareAndSet(null, new CancellationException());
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException cause && !(cause instanceof CancellationException)) {
            throw cause;
        }
    }

    private void write() throws IOException {
        // Only what is there now, or quick games would keep the listener waiting.
        for (int left = finished.size(); left > 0; left--) {
            Finished next = finished.remove();
            journal.append(next.entry, next.line);
        }
        journal.flush();
    }

    private Status status(int played, long nanos) {
        int left = results.size() - results.finished();
        return new Status(results.finished(), results.size(), pace.remaining(nanos, played, left));
    }

    private void work(CountDownLatch playing) {
        try {
            for (int slot = nextSlot.getAndIncrement(); slot < results.size(); slot = nextSlot.getAndIncrement()) {
                int game = results.gameAt(slot);
                if (!results.isFinished(game)) {
                    Entry entry = playGame(game);
                    finished.add(new Finished(entry, entry.line()));
                }
            }
        } catch (RuntimeException | Error stopped) {
            failure.compareAndSet(null, stopped);
        } finally {
            playing.countDown();
        }
    }

    private Entry playGame(int game) {
        Plan plan = results.plan();
        Fixture fixture = results.schedule().fixture(game);
        try {
            Played played = Match.play(
                    variant,
                    fixture.seed(),
                    player -> catalog.agent(variant.game(), plan.strategyOf(player, fixture)),
                    () -> failure.get() != null || cancelled.getAsBoolean());
            return Entry.of(game, fixture, plan.sides(), played);
        } catch (PluginFault noPosition) {
            return Entry.unplayed(game, new Fault(Fault.RULES, String.valueOf(noPosition.getMessage())));
        }
    }
}
