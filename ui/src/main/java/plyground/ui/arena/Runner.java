package plyground.ui.arena;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.engine.arena.Arena;
import plyground.engine.arena.Header;
import plyground.engine.arena.Journal;
import plyground.engine.arena.Journals;
import plyground.engine.arena.Results;
import plyground.engine.arena.Shard;
import plyground.engine.arena.Summary;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;
import plyground.engine.session.Daemons;

/** Does the Arena's slow work, one job after another, on a thread that alone touches the open journal. */
final class Runner {
    private static final long LIVE_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** Live statistics take longer as games add up, so they come more seldom. */
    private static final long LIVE_NANOS_A_GAME = 10_000;

    /** A run that has stopped or finished, and its statistics. */
    record Finished(Results results, Summary summary) {}

    /** Hears of a run, on the event thread. */
    interface Listener {
        void progress(Arena.Status status);

        void soFar(Summary summary);

        void finished(Finished run);

        void refused(String why);
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("arena-view"));
    private final Listener listener;
    private volatile boolean stopped;
    private @Nullable Journal journal;

    /** The run that the journal was opened to play; null if it is a file that the user chose. */
    private @Nullable Header played;

    private long liveDue;

    Runner(Listener listener) {
        this.listener = listener;
    }

    /** Plays what a form asks for. It goes on with an earlier run of the same, unless that is finished and on show. */
    void run(Form form, Catalog catalog) {
        stopped = false;
        submit(
                () -> {
                    var header = new Header(form.plan(catalog), Shard.WHOLE);
                    if (journal != null
                            && header.equals(played)
                            && journal.results().isComplete()) {
                        Journals.discard(journal);
                    }
                    closeJournal();
                    Journal opened = Journals.automatic(header);
                    played = header;
                    journal = opened;
                    liveDue = System.nanoTime();
                    Arena.play(
                            catalog,
                            opened,
                            Request.allCores(),
                            () -> stopped,
                            status -> report(status, opened.results()));
                    return finish(opened);
                },
                listener::finished,
                listener::refused);
    }

    void open(Path file) {
        submit(
                () -> {
                    Journal opened = Journal.read(file);
                    closeJournal();
                    journal = opened;
                    return finish(opened);
                },
                listener::finished,
                listener::refused);
    }

    /** Works with the journal of the results on show. */
    <T> void read(Function<Journal, T> work, Consumer<T> onResult, Consumer<String> onRefusal) {
        submit(() -> work.apply(Objects.requireNonNull(journal)), onResult, onRefusal);
    }

    void stop() {
        stopped = true;
    }

    void close() {
        stop();
        thread.execute(this::closeJournal);
        thread.shutdown();
    }

    private static Finished finish(Journal journal) {
        return new Finished(journal.results(), Summary.of(journal.results()));
    }

    private void report(Arena.Status status, Results results) {
        SwingUtilities.invokeLater(() -> listener.progress(status));
        if (System.nanoTime() - liveDue >= 0) {
            Summary summary = Summary.soFar(results);
            liveDue = System.nanoTime() + LIVE_EVERY_NANOS + LIVE_NANOS_A_GAME * status.done();
            SwingUtilities.invokeLater(() -> listener.soFar(summary));
        }
    }

    private <T> void submit(Supplier<T> work, Consumer<T> onResult, Consumer<String> onRefusal) {
        if (thread.isShutdown()) {
            return;
        }
        thread.execute(() -> {
            try {
                T result = work.get();
                SwingUtilities.invokeLater(() -> onResult.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                boolean expected = failure instanceof BadInputException || failure instanceof PluginFault;
                String why = expected ? String.valueOf(failure.getMessage()) : failure.toString();
                SwingUtilities.invokeLater(() -> onRefusal.accept(why));
                if (!expected) {
                    throw failure;
                }
            }
        });
    }

    private void closeJournal() {
        if (journal != null) {
            journal.close();
            journal = null;
            played = null;
        }
    }
}
