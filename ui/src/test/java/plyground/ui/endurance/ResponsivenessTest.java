package plyground.ui.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.endurance.Screen.ask;

import java.awt.event.ActionEvent;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/**
 * Prints how long the event thread is held during each kind of long work, and what an idle window costs. It runs only
 * with {@code -Dresponsiveness.seconds=20}, the time given to each, and it asserts no timing.
 */
@WindowTest
@EnabledIfSystemProperty(named = "responsiveness.seconds", matches = "\\d+")
class ResponsivenessTest {
    private static final long MILLIS = 1000 * Long.getLong("responsiveness.seconds", 0);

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
            autoplay();
            review();
            deepSearch();
            largeTree();
            arena();
            training();
            choose("view.explore");
            idle("Idle, after all that");
        }
    }

    private void autoplay() throws InterruptedException {
        window.start("2048", 1);
        for (int speed : new int[] {3, 5, 6}) {
            OpenWindow.run(() -> {
                ((JSlider) find("speed")).setValue(speed);
                window.session().autopilot().setRunning(true);
            });
            during("Autoplay at speed " + (speed + 1) + " of 7", () -> {
                if (window.session().game().state().isOver()) {
                    window.start("2048", 2);
                    window.session().autopilot().setRunning(true);
                }
                return true;
            });
        }
        OpenWindow.run(() -> window.session().autopilot().setRunning(false));
    }

    private void review() throws InterruptedException {
        window.start("2048", 1);
        OpenWindow.run(() -> window.session().autopilot().setRunning(true));
        OpenWindow.await(
                "a game to review",
                () -> window.session().game().lastNumber() >= 300
                        || window.session().game().state().isOver());
        startReview(5);
        during("Review at depth 5", () -> true);
        if (ask(() -> entry("cancelReview") != null)) {
            choose("cancelReview");
        }
        startReview(1);
        during("Review of " + window.moveNumber() + " moves at depth 1, with its result", () -> true);
    }

    private void startReview(int depth) {
        choose("review");
        // AssertJ's own clicks wait on the event queue that the watch has replaced.
        OpenWindow.run(() -> {
            ((JComboBox<?>) find("judge.depth")).setSelectedIndex(depth - 1);
            ((JDialog) Screen.dialog().orElseThrow())
                    .getRootPane()
                    .getDefaultButton()
                    .doClick(0);
        });
    }

    private void deepSearch() throws InterruptedException {
        window.start("2048", 3);
        window.useStrategy("expectimax:depth=6");
        OpenWindow.run(() -> window.session().autopilot().setRunning(true));
        during("Search at depth 6", () -> true);
        OpenWindow.run(() -> window.session().autopilot().setRunning(false));
        window.useStrategy("expectimax");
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

    private void arena() throws InterruptedException {
        choose("view.arena");
        OpenWindow.run(() -> ((JTextComponent) find("arena.count")).setText("100000"));
        choose("arena.run");
        during("Arena", () -> true);
        choose("arena.stop");
    }

    private void training() throws InterruptedException {
        choose("train.start");
        during("Training", () -> true);
        choose("train.pause");
    }

    /** Lets work go on, with {@code upkeep} run on the event thread now and then. */
    private void during(String work, Callable<?> upkeep) throws InterruptedException {
        EventWatch.Tally setUp = ask(watch::take);
        for (long slept = 0; slept < MILLIS; slept += 500) {
            Thread.sleep(500);
            ask(upkeep);
        }
        EventWatch.Tally tally = watch.take();
        System.out.printf("%s%n  setting it up: %s%n  while it runs: %s%n", work, setUp, tally);
        Stream.concat(setUp.holds().stream(), tally.holds().stream())
                .filter(hold -> hold.cpuMillis() > EventWatch.LIMIT_MILLIS)
                .forEach(hold -> System.out.println("    " + hold));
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
