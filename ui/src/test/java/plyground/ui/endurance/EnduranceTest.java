package plyground.ui.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.record.Turn;
import plyground.engine.session.Finding;
import plyground.engine.session.OpenGame;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/**
 * Uses the window at random for a few seconds. With {@code -Dendurance.minutes=30} it goes on for that long, and prints
 * the heap and the longest holds of the event thread. {@code -Dendurance.seed} picks other actions. The same seed need
 * not repeat a run exactly, since what is on offer depends on how far each search has come.
 */
@WindowTest
class EnduranceTest {
    private static final long SEED = Long.getLong("endurance.seed", 1);
    private static final long MINUTES = Long.getLong("endurance.minutes", 0);
    private static final Duration LENGTH = MINUTES > 0 ? Duration.ofMinutes(MINUTES) : Duration.ofSeconds(12);
    private static final int RESTS = (int) Math.max(4, MINUTES);
    private static final Duration TIME_TO_END = Duration.ofSeconds(60);

    /** A shorter run is still building views and filling caches, so its heap shows no trend. */
    private static final int SETTLED_MINUTES = 12;

    /** The open game, and the last that each seat's agent and a few views had. A long run opens hundreds. */
    private static final int GAMES_KEPT = 10;

    private final List<Long> heaps = new ArrayList<>();
    private final List<Reference<Turn>> games = new CopyOnWriteArrayList<>();
    private final List<AssertionError> faults = new CopyOnWriteArrayList<>();

    @Test
    void randomUseThrowsNothingAndLeavesNothing(@TempDir Path home) throws Exception {
        Set<Object> before = running();
        long gamesKept;
        try (OpenWindow window = new OpenWindow(home)) {
            use(window, home);
            gamesKept = gamesKept();
        }
        if (!faults.isEmpty()) {
            faults.stream().skip(1).limit(20).forEach(faults.get(0)::addSuppressed);
            throw faults.get(0);
        }
        assertThat(gamesKept)
                .as("the games still in memory, of %d with seed %d", games.size(), SEED)
                .isLessThanOrEqualTo(GAMES_KEPT);
        if (MINUTES >= SETTLED_MINUTES) {
            assertThat(growth())
                    .as("the megabytes gained a minute, in %s", heaps)
                    .isLessThan(1);
        }
        assertThat(leftOver(before)).as("what still runs, with seed %d", SEED).isEmpty();
    }

    private void use(OpenWindow window, Path home) throws AWTException, IOException {
        RandomUser user = new RandomUser(window, home, SEED);
        OpenGame game = window.session().game();
        OpenWindow.run(() -> game.changes().listen(event -> {
            if (event.change() == OpenGame.Change.OPENED) {
                games.add(new WeakReference<>(game.record().root()));
            }
        }));
        // The session turns a bug in a search into a message, so no handler hears of it.
        OpenWindow.run(() -> window.session().analyst().changes().listen(finding -> {
            if (finding instanceof Finding.Failed failed && failed.message().startsWith("The search failed")) {
                blame(user, new AssertionError(failed.message()));
            }
        }));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> blame(user, failure));
        // The watch replaces the event queue, which would confuse AssertJ in the tests that follow.
        try (EventWatch watch = MINUTES > 0 ? EventWatch.start(user::lastAction) : null) {
            for (int rest = 0; rest < RESTS && faults.isEmpty(); rest++) {
                long began = System.nanoTime();
                while (System.nanoTime() - began < LENGTH.toNanos() / RESTS) {
                    user.act();
                }
                user.rest();
                heaps.add(megabytesInUse());
            }
            if (watch != null) {
                EventWatch.Tally tally = watch.take();
                System.out.printf("Seed %d, %,d actions, %s%nMegabytes: %s%n", SEED, user.actions(), tally, heaps);
                System.out.printf("Games in memory: %d of %d%n", gamesKept(), games.size());
                tally.holds().stream().limit(12).forEach(System.out::println);
            }
        } catch (AssertionError hang) {
            // Closing a hung window would hang too, so this is said first.
            System.err.println(blame(user, hang).getMessage() + ": " + hang.getMessage());
        }
    }

    private AssertionError blame(RandomUser user, Throwable failure) {
        var fault = new AssertionError("With seed " + SEED + ", after " + user.lastActions(), failure);
        faults.add(fault);
        return fault;
    }

    private long gamesKept() {
        return games.stream().filter(game -> game.get() != null).count();
    }

    /** The median slope between rests, after the first third. Loading one trained network does not move it. */
    private double growth() {
        List<Double> slopes = new ArrayList<>();
        for (int from = RESTS / 3; from < RESTS; from++) {
            for (int to = from + 1; to < RESTS; to++) {
                slopes.add((double) (heaps.get(to) - heaps.get(from)) / (to - from));
            }
        }
        Collections.sort(slopes);
        return slopes.get(slopes.size() / 2);
    }

    private static long megabytesInUse() {
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() >> 20;
    }

    private static Set<Object> leftOver(Set<Object> before) throws InterruptedException {
        long began = System.nanoTime();
        Set<Object> left;
        do {
            Thread.sleep(50);
            left = running();
            left.removeAll(before);
        } while (!left.isEmpty() && System.nanoTime() - began < TIME_TO_END.toNanos());
        return left;
    }

    /** The child processes, and the product's threads but for the one, asleep, that all workers share. */
    private static Set<Object> running() {
        Stream<Thread> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("plyground"))
                .filter(thread -> !thread.getName().equals("plyground-worker-watch"));
        return Stream.concat(threads, ProcessHandle.current().descendants())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
