package plyground.ui.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.endurance.Screen.ask;

import java.awt.event.ActionEvent;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.plugins.Spec;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;
import plyground.ui.widgets.Chooser;

/**
 * Prints how long the event thread is held during each kind of long work, and what an idle window costs. It runs only
 * with {@code -Dresponsiveness.seconds=20}, the time given to each, and it asserts no timing. {@code
 * -Dresponsiveness.games=merge} measures one game.
 */
@WindowTest
@EnabledIfSystemProperty(named = "responsiveness.seconds", matches = "\\d+")
class ResponsivenessTest {
    private static final long MILLIS = 1000 * Long.getLong("responsiveness.seconds", 0);

    private static final String GOLEM = "golem";
    private static final List<String> GAMES = List.of(
            System.getProperty("responsiveness.games", "2048,merge,golem").split(",", -1));
    private static final double WORTH_SHOWING_MILLIS = 40;

    private OpenWindow window;
    private EventWatch watch;
    private volatile String lastChosen = "opening";

    @Test
    void measure(@TempDir Path home) throws InterruptedException {
        try (OpenWindow opened = new OpenWindow(home);
                EventWatch started = EventWatch.start(() -> lastChosen)) {
            window = opened;
            watch = started;
            window.explained();
            idle("Idle, just opened");
            for (String game : GAMES) {
                System.out.println("== " + game);
                choose("view.explore");
                autoplay(game);
                review(game);
                deepSearch(game);
                arena(game);
            }
            System.out.println("== Only in 2048");
            choose("view.explore");
            largeTree();
            training();
            looks();
            choose("view.explore");
            idle("Idle, after all that");
        }
    }

    private void autoplay(String game) throws InterruptedException {
        window.start(game, 1);
        for (int speed : new int[] {3, 5, 6}) {
            OpenWindow.run(() -> ((JSlider) find("speed")).setValue(speed));
            during("Autoplay at speed " + (speed + 1) + " of 7", () -> keepPlaying(game));
        }
        OpenWindow.run(() -> window.session().autopilot().setRunning(false));
    }

    private boolean keepPlaying(String game) {
        if (window.session().game().state().isOver()) {
            window.start(game, 2);
        }
        window.session().autopilot().setRunning(true);
        return true;
    }

    private void review(String game) throws InterruptedException {
        window.start(game, 1);
        OpenWindow.run(() -> window.session().autopilot().setRunning(true));
        OpenWindow.await(
                "a game to review",
                () -> window.session().game().lastNumber() >= 300
                        || window.session().game().state().isOver());
        if (!game.equals(GOLEM)) {
            startReview(5);
            during("Review at depth 5", () -> true);
            if (ask(() -> entry("cancelReview") != null)) {
                choose("cancelReview");
            }
        }
        startReview(1);
        during("Review of " + window.moveNumber() + " moves, with its result", () -> true);
    }

    /** Golem Duel's judge has no depth. */
    private void startReview(int depth) {
        choose("review");
        // AssertJ's own clicks wait on the event queue that the watch has replaced.
        OpenWindow.run(() -> {
            JDialog dialog = (JDialog) Screen.dialog().orElseThrow();
            Screen.usable(dialog, JComboBox.class).stream()
                    .filter(box -> "judge.depth".equals(box.getName()))
                    .forEach(box -> box.setSelectedIndex(depth - 1));
            dialog.getRootPane().getDefaultButton().doClick(0);
        });
    }

    private void deepSearch(String game) throws InterruptedException {
        String strategy = game.equals(GOLEM) ? "planner:guesses=512" : "expectimax:depth=6";
        window.start(game, 3);
        Spec usual = ask(() -> window.session().seats().get(0).strategy());
        OpenWindow.run(() -> ((JSlider) find("speed")).setValue(5));
        window.useStrategy(strategy);
        during("Search by " + strategy, () -> keepPlaying(game));
        OpenWindow.run(() -> {
            window.session().autopilot().setRunning(false);
            window.session().seats().setStrategy(0, usual);
            ((JSlider) find("speed")).setValue(6);
        });
    }

    private void largeTree() throws InterruptedException {
        window.startAt("2048", "2,4,8,2/0,0,16,4/0,0,4,0/0,0,0,2");
        window.useStrategy("expectimax:depth=3");
        window.explained();
        Thread.sleep(1000);
        var tree = ask(() -> find("tree"));
        OpenWindow.run(() -> press(tree, "HOME"));
        for (int level = 0; level < 6; level++) {
            choose("openLevel");
            Thread.sleep(1000);
        }
        during("Folding and opening a large tree", () -> {
            entry("foldNode").doClick(0);
            return true;
        });
    }

    private static void press(JComponent target, String key) {
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        target.getActionForKeyStroke(stroke)
                .actionPerformed(new ActionEvent(target, ActionEvent.ACTION_PERFORMED, key));
    }

    private void arena(String game) throws InterruptedException {
        show("arena");
        OpenWindow.run(() -> ((Chooser) find("arena.game"))
                .entries().stream()
                        .filter(item -> item.getName().endsWith("." + game))
                        .forEach(item -> item.doClick(0)));
        OpenWindow.run(() -> ((JTextComponent) find("arena.count")).setText("100000"));
        choose("arena.run");
        during("Arena", () -> true);
        choose("arena.stop");
        OpenWindow.await("the arena to stop", () -> entry("arena.run") != null);
        Thread.sleep(500);
        report("Arena's result", "", watch.take());
    }

    private void training() throws InterruptedException {
        show("train");
        choose("train.start");
        during("Training", () -> true);
        choose("train.pause");
    }

    private void looks() throws InterruptedException {
        choose("view.explore");
        for (String look : List.of("theme.dark", "larger", "theme.classic", "actualSize")) {
            choose(look);
            Thread.sleep(1000);
        }
        report("Changing the theme and the scale", "", watch.take());
    }

    /** {@link FirstOpeningTest} looks more closely at this. */
    private void show(String view) throws InterruptedException {
        choose("view." + view);
        OpenWindow.await(view, () -> window.workbench().views().shown().get().equals(view));
        Thread.sleep(500);
        report("Opening the view " + view, "", watch.take());
    }

    /** Lets work go on, with {@code upkeep} run on the event thread now and then. */
    private void during(String work, Callable<?> upkeep) throws InterruptedException {
        report(work, ", setting it up", ask(watch::take));
        lastChosen = "its start";
        long pausedBefore = collectorMillis();
        for (long slept = 0; slept < MILLIS; slept += 500) {
            ask(upkeep);
            Thread.sleep(500);
        }
        report(work, ", with " + (collectorMillis() - pausedBefore) + " ms of garbage collection", watch.take());
    }

    private static void report(String work, String when, EventWatch.Tally tally) {
        System.out.printf("%s%s: %s%n", work, when, tally);
        tally.holds().stream()
                .filter(hold -> hold.wallMillis() > WORTH_SHOWING_MILLIS)
                .limit(3)
                .forEach(hold -> System.out.println("    " + hold));
    }

    private static long collectorMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private void idle(String when) throws InterruptedException {
        Thread.sleep(MILLIS);
        watch.take();
        Map<String, Long> before = cpuByThread();
        Thread.sleep(MILLIS);
        Map<String, String> busy = new TreeMap<>();
        cpuByThread().forEach((name, nanos) -> {
            double percent = (nanos - before.getOrDefault(name, 0L)) / 1e4 / MILLIS;
            if (percent > 0) {
                busy.put(name, String.format(Locale.ROOT, "%.3f%%", percent));
            }
        });
        System.out.printf(
                "%s: %d events; share of a core: %s%n", when, watch.take().events(), busy);
    }

    /** Leaves out the measuring threads. */
    private static Map<String, Long> cpuByThread() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<String, Long> nanos = new TreeMap<>();
        for (ThreadInfo thread : threads.dumpAllThreads(false, false, 0)) {
            nanos.merge(thread.getThreadName(), threads.getThreadCpuTime(thread.getThreadId()), Long::sum);
        }
        nanos.remove(Thread.currentThread().getName());
        nanos.remove("event-watch");
        return nanos;
    }

    private void choose(String id) {
        lastChosen = id;
        JMenuItem item = ask(() -> entry(id));
        assertThat(item).as("the entry %s", id).isNotNull();
        SwingUtilities.invokeLater(() -> item.doClick(0));
        ask(() -> true);
    }

    private JMenuItem entry(String id) {
        return Screen.entries(window.workbench().menus().bar())
                .filter(item -> Screen.nameOf(item).equals("menu." + id))
                .findFirst()
                .orElse(null);
    }

    private JComponent find(String name) {
        return Screen.windows()
                .flatMap(each -> Screen.usable(each, JComponent.class).stream())
                .filter(each -> name.equals(each.getName()))
                .findFirst()
                .orElseThrow();
    }
}
