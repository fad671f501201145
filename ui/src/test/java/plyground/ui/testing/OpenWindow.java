package plyground.ui.testing;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.assertj.core.api.Assertions;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunnable;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.assertj.swing.timing.Timeout;
import plyground.api.State;
import plyground.engine.files.Preferences;
import plyground.engine.files.UserFolders;
import plyground.engine.host.PluginHost;
import plyground.engine.host.remote.Allowance;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;
import plyground.engine.session.Finding;
import plyground.engine.session.Session;
import plyground.ui.Features;
import plyground.ui.shell.Appearance;
import plyground.ui.shell.Workbench;

/** The real workbench on the screen, with user folders of its own. Closing it fails the test if anything threw. */
public final class OpenWindow implements AutoCloseable {
    private static final String HOME = "plyground.home";
    private static final Timeout PATIENCE = Timeout.timeout(60, TimeUnit.SECONDS);

    /** No busy machine can make a sound plugin miss these. */
    private static final Allowance PATIENT =
            Allowance.USUAL.withMove(Duration.ofMinutes(1)).withStartUp(Duration.ofMinutes(1));

    private final String homeBefore = System.getProperty(HOME);
    private final Thread.UncaughtExceptionHandler handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Robot robot = BasicRobot.robotWithNewAwtHierarchy();
    private final Workbench workbench;
    private final FrameFixture frame;
    private boolean complete;

    /** Opens a workbench whose settings, plugins and recovery files are under {@code home}. */
    public OpenWindow(Path home, Path... files) {
        this(home, _ -> {}, files);
    }

    /** The same, and runs {@code early} on the event thread while the window holds only the board. */
    public OpenWindow(Path home, Consumer<Workbench> early, Path... files) {
        System.setProperty(HOME, home.toString());
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> uncaught.add(failure));
        robot.settings().delayBetweenEvents(10);
        PluginHost host = new PluginHost(UserFolders.plugins(), PATIENT);
        Preferences preferences = Preferences.load();
        // Only the tests of that question want to be asked about unsaved games.
        preferences.update("files.askBeforeDropping", asks -> asks.isEmpty() ? "false" : asks);
        workbench = ask(() -> {
            Appearance.restore(preferences);
            Workbench opened = Features.open(host, preferences, List.of(files));
            opened.onOpened(_ -> complete = true);
            early.accept(opened);
            return opened;
        });
        frame = new FrameFixture(robot, workbench.frame());
        await(
                "the window to be complete and have the focus",
                () -> complete && workbench.frame().isFocused());
    }

    /** For clicks and keys. Components are found by name. */
    public FrameFixture frame() {
        return frame;
    }

    /** Use it through {@link #ask} or {@link #run}. */
    public Workbench workbench() {
        return workbench;
    }

    /** Use it through {@link #ask} or {@link #run}. */
    public Session session() {
        return workbench.session();
    }

    /** Reads something on the event thread. */
    public static <T> T ask(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    /** Does something on the event thread, and waits for it. */
    public static void run(GuiActionRunnable action) {
        GuiActionRunner.execute(action);
    }

    /** Waits until a condition, tested on the event thread, holds. */
    public static void await(String what, Callable<Boolean> condition) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return ask(condition);
                    }
                },
                PATIENCE);
    }

    /** Chooses the menu entry of the command with this id. It may open a dialog. */
    public void menu(String id) {
        JMenuItem item = frame.menuItem("menu." + id).requireEnabled().target();
        SwingUtilities.invokeLater(() -> item.doClick(0));
        robot.waitForIdle();
    }

    /** Starts a seeded game, such as {@code golem:rivals=2}. */
    public void start(String game, long seed) {
        GameRecord record = GameRecord.start(variant(game), new Referee(seed));
        run(() -> session().open(record));
    }

    /** Starts a seeded game at a position. */
    public void startAt(String game, String position) {
        Variant variant = variant(game);
        GameRecord record =
                GameRecord.from(variant, new Referee(1), variant.game().parse(position));
        run(() -> session().open(record));
    }

    /** Gives the player to move a strategy, such as {@code expectimax:depth=3}. */
    public void useStrategy(String strategy) {
        run(() -> session().seats().setStrategy(session().game().state().player(), Spec.parse(strategy)));
    }

    /** Waits for the position being looked at to be explained. */
    public Finding.Explained explained() {
        // A rival's reply may start another search just after this one is explained.
        Finding[] seen = new Finding[1];
        await("an explanation", () -> {
            seen[0] = session().analyst().finding();
            return seen[0] instanceof Finding.Explained;
        });
        return (Finding.Explained) seen[0];
    }

    public State state() {
        return ask(() -> session().game().state());
    }

    public int moveNumber() {
        return ask(() -> session().game().turn().number());
    }

    private Variant variant(String game) {
        return ask(session()::catalog).variant(Spec.parse(game));
    }

    @Override
    public void close() {
        run(workbench::close);
        robot.cleanUp();
        System.setProperty(HOME, homeBefore);
        Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
        if (!uncaught.isEmpty()) {
            Assertions.fail("The window threw an exception", uncaught.getFirst());
        }
    }
}
