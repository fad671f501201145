package plyground.ui.endurance;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.awt.AWTException;
import java.awt.Dialog;
import java.awt.Window;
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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.record.Turn;
import plyground.engine.session.Finding;
import plyground.engine.session.OpenGame;
import plyground.ui.testing.Nim;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/**
 * Uses the window at random for a few seconds. With {@code -Dendurance.minutes=30} it goes on for that long, and prints
 * the heap and the longest holds of the event thread. {@code -Dendurance.seed} picks other actions. The same seed need
 * not repeat a run exactly, since what is on offer depends on how far each search has come. {@code
 * -Dendurance.dump=FILE.hprof} saves the heap at the end, for tracing a leak.
 */
@WindowTest
class EnduranceTest {
    private static final long SEED = Long.getLong("endurance.seed", 1);
    private static final long MINUTES = Long.getLong("endurance.minutes", 0);
    private static final String DUMP = System.getProperty("endurance.dump");
    private static final Duration LENGTH = MINUTES > 0 ? Duration.ofMinutes(MINUTES) : Duration.ofSeconds(12);
    private static final int RESTS = (int) Math.max(4, MINUTES);
    private static final Duration TIME_TO_CALM = Duration.ofSeconds(10);
    private static final Duration TIME_TO_END = Duration.ofSeconds(60);

    /** A shorter run is still building views and filling caches, so its heap shows no trend. */
    private static final int SETTLED_MINUTES = 12;

    /** The open game, and one that the last dialog to close may refer to. A long run opens hundreds. */
    private static final int GAMES_KEPT = 2;

    /** Swing remembers where the focus, the mouse and the input method last were. A long run opens thousands. */
    private static final int DIALOGS_KEPT = 3;

    private final List<Long> heaps = new ArrayList<>();
    private final List<Reference<Turn>> games = new CopyOnWriteArrayList<>();
    private final List<AssertionError> faults = new CopyOnWriteArrayList<>();

    @Test
    void randomUseThrowsNothingAndLeavesNothing(@TempDir Path home) throws Exception {
        Set<Object> before = running();
        SoftAssertions checks = new SoftAssertions();
        try (OpenWindow window = new OpenWindow(home)) {
            use(window, home);
            faults.stream().limit(20).forEach(Throwable::printStackTrace);
            checks.assertThat(faults).as("what went wrong").isEmpty();
            checkMemory(checks);
        } catch (AssertionError closing) {
            checks.collectAssertionError(closing);
        }
        checks.assertThat(settled(() -> runningSince(before), 0))
                .as("what still runs, with seed %d", SEED)
                .isEmpty();

        checks.assertAll();
    }

    private void checkMemory(SoftAssertions checks) throws InterruptedException, IOException {
        if (MINUTES > 0) {
            // AssertJ holds each dialog for ten seconds, which the short run does not wait for.
            int dialogs = settled(EnduranceTest::closedDialogs, DIALOGS_KEPT).size();
            int kept = settled(this::gamesKept, GAMES_KEPT).size();
            System.out.printf("In memory: %d of %d games, %d closed dialogs%n", kept, games.size(), dialogs);
            System.out.printf("Megabytes: %s, gaining %.2f a minute%n", heaps, growth());
            checks.assertThat(dialogs).as("the closed dialogs still in memory").isLessThanOrEqualTo(DIALOGS_KEPT);
        }
        checks.assertThat(settled(this::gamesKept, GAMES_KEPT).size())
                .as("the games still in memory, of %d with seed %d", games.size(), SEED)
                .isLessThanOrEqualTo(GAMES_KEPT);
        if (MINUTES >= SETTLED_MINUTES) {
            checks.assertThat(growth())
                    .as("the megabytes gained a minute, in %s", heaps)
                    .isLessThan(1);
        }
        if (DUMP != null) {
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(DUMP, true);
        }
    }

    private void use(OpenWindow window, Path home) throws AWTException, IOException, InterruptedException {
        List<Throwable> waits = Nim.install(window);
        RandomUser user = new RandomUser(window, home, SEED);
        if (MINUTES > 0) {
            // Its network is read once and kept, and is far larger than all the rest.
            window.useStrategy("champion");
            window.explained();
            window.useStrategy("expectimax");
        }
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
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> blame(user, failure));
        // The watch replaces the event queue, which would confuse AssertJ in the tests that follow.
        try (EventWatch watch = MINUTES > 0 ? EventWatch.start(user::lastAction) : null) {
            for (int rest = 0; rest < RESTS && faults.isEmpty(); rest++) {
                long began = System.nanoTime();
                while (System.nanoTime() - began < LENGTH.toNanos() / RESTS) {
                    user.act();
                }
                user.rest();
                if (MINUTES > 0) {
                    awaitCalm();
                }
                heaps.add(megabytesInUse());
            }
            waits.forEach(wait -> blame(user, wait));
            if (watch != null) {
                EventWatch.Tally tally = watch.take();
                System.out.printf("Seed %d, %,d actions, %s%n", SEED, user.actions(), tally);
                tally.holds().forEach(System.out::println);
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

    private List<Reference<Turn>> gamesKept() {
        return games.stream().filter(game -> !game.refersTo(null)).toList();
    }

    /** Their titles, since a list of the dialogs would keep them. */
    private static List<String> closedDialogs() {
        return Stream.of(Window.getWindows())
                .filter(window -> window instanceof Dialog && !window.isDisplayable())
                .map(window -> String.valueOf(((Dialog) window).getTitle()))
                .toList();
    }

    /** The median slope between rests, after the first third. One odd reading does not move it. */
    private double growth() {
        List<Double> slopes = new ArrayList<>();
        for (int from = heaps.size() / 3; from < heaps.size(); from++) {
            for (int to = from + 1; to < heaps.size(); to++) {
                slopes.add((double) (heaps.get(to) - heaps.get(from)) / (to - from));
            }
        }
        Collections.sort(slopes);
        return slopes.isEmpty() ? Double.NaN : slopes.get(slopes.size() / 2);
    }

    /** Lets cancelled work and the new game's search end, since what they use meanwhile says nothing of a leak. */
    private static void awaitCalm() throws InterruptedException {
        long began = System.nanoTime();
        for (int calm = 0; calm < 5 && System.nanoTime() - began < TIME_TO_CALM.toNanos(); ) {
            Thread.sleep(50);
            boolean busy = Stream.of(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, 0))
                    .filter(thread -> thread.getThreadName().matches("(plyground|AWT-EventQueue).*"))
                    .anyMatch(thread -> thread.getThreadState() == Thread.State.RUNNABLE && !thread.isInNative());
            calm = busy ? 0 : calm + 1;
        }
    }

    /** The serial collector leaves dead objects in up to 5% of the heap, in all but each fourth collection. */
    private static long megabytesInUse() {
        var memory = ManagementFactory.getMemoryMXBean();
        long least = Long.MAX_VALUE;
        for (int left = MINUTES > 0 ? 4 : 1; left > 0; left--) {
            memory.gc();
            least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
        }
        return least >> 20;
    }

    /** What is left once cancelled work has had time to end, and to let go of what it held. */
    private static <T> List<T> settled(Supplier<List<T>> left, int allowed) throws InterruptedException {
        long began = System.nanoTime();
        while (left.get().size() > allowed && System.nanoTime() - began < TIME_TO_END.toNanos()) {
            Thread.sleep(250);
            ManagementFactory.getMemoryMXBean().gc();
        }
        return left.get();
    }

    private static List<Object> runningSince(Set<Object> before) {
        return running().stream().filter(each -> !before.contains(each)).toList();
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
