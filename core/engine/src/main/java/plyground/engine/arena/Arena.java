package plyground.engine.arena;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import plyground.engine.files.FileProblems;
import plyground.engine.play.Fault;
import plyground.engine.play.Match;
import plyground.engine.play.Played;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Variant;
import plyground.engine.session.Crew;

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
    private final Pace pace = new Pace();
    private final Queue<Finished> finished = new ConcurrentLinkedQueue<>();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Finished(Entry entry, byte[] line) {}

    /**
     * How far a run has come.
     *
     * @param remaining at the recent pace; empty until a game has finished
     */
    public record Status(int done, int total, Optional<Duration> remaining) {}

    private Arena(Catalog catalog, Journal journal) {
        this.catalog = catalog;
        this.journal = journal;
        this.results = journal.results();
        this.variant = catalog.variant(results.plan().game());
    }

    /**
     * Returns when every game is in the journal, or soon after it is cancelled.
     *
     * @param listener hears, on this thread and ten times a second, how far the run has come
     */
    public static void play(
            Catalog catalog, Journal journal, int threads, BooleanSupplier cancelled, Consumer<Status> listener) {
        try {
            new Arena(catalog, journal).run(threads, cancelled, listener);
        } catch (CancellationException stopped) {
            // The journal has the games that were finished.
        }
    }

    private void run(int threads, BooleanSupplier cancelled, Consumer<Status> listener) {
        int before = results.finished();
        long start = System.nanoTime();
        Crew crew = Crew.start("arena", threads, results.size(), cancelled, this::work);
        try {
            boolean over = false;
            while (!over) {
                over = crew.await(WRITE_EVERY_MILLIS);
                write();
                listener.accept(status(results.finished() - before, System.nanoTime() - start));
            }
            crew.finish();
        } catch (IOException unwritable) {
            throw FileProblems.cannotWrite(journal.file(), unwritable);
        } finally {
            // Whatever ended the loop also stops the games in play.
            crew.stop(new CancellationException());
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

    private void work(Crew crew) {
        crew.takeJobs(slot -> {
            int game = results.gameAt(slot);
            if (!results.isFinished(game)) {
                Entry entry = playGame(game, crew::isStopped);
                finished.add(new Finished(entry, entry.line()));
            }
        });
    }

    private Entry playGame(int game, BooleanSupplier stopped) {
        Plan plan = results.plan();
        Fixture fixture = results.schedule().fixture(game);
        try {
            Played played = Match.play(
                    variant,
                    fixture.seed(),
                    player -> catalog.agent(variant.game(), plan.strategyOf(player, fixture)),
                    stopped);
            return Entry.of(game, fixture, plan.sides(), played);
        } catch (PluginFault noPosition) {
            return Entry.unplayed(game, new Fault(Fault.RULES, String.valueOf(noPosition.getMessage())));
        }
    }
}
