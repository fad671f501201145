package plyground.ui.shell;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import plyground.engine.files.Preferences;
import plyground.engine.host.PluginHost;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.SavedGame;
import plyground.engine.session.OpenGame;
import plyground.engine.session.Session;
import plyground.engine.session.Signal;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Icons;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Text;

/** One window, and all that a feature needs to install itself in it. Use it on the event thread. */
public final class Workbench {
    private static final Text TEXT = Text.of(Workbench.class);

    private final PluginHost host;
    private final Preferences preferences;
    private final Session session;
    private final JFrame frame = new JFrame(TEXT.get("title"));
    private final Menus menus = new Menus();
    private final Views views = new Views(menus);
    private final Attention attention = new Attention();
    private final Opening opening = new Opening();
    private final Explore explore;
    private final JLabel status = Labels.muted(" ");
    private final JLabel pluginStatus = Labels.muted(" ");
    private final List<BooleanSupplier> gameGuards = new ArrayList<>();
    private final List<BooleanSupplier> closeGuards = new ArrayList<>();
    private final Signal<List<Path>> opened = new Signal<>();
    private final List<Runnable> closers = new ArrayList<>();

    public Workbench(PluginHost host, Preferences preferences) {
        Repainter.install();
        this.host = host;
        this.preferences = preferences;
        Catalog catalog = host.catalog();
        Spec firstGame = Spec.of(catalog.games().getFirst().id());
        GameRecord record = GameRecord.start(catalog.variant(firstGame), Referee.unpredictable());
        session = new Session(catalog, record, SwingUtilities::invokeLater);
        session.game().changes().listen(event -> {
            if (event.change() != OpenGame.Change.EDITED) {
                attention.leavePosition();
            }
        });
        host.onReload(reloaded -> SwingUtilities.invokeLater(() -> {
            if (frame.isDisplayable()) {
                session.setCatalog(reloaded);
            }
        }));
        explore = new Explore(preferences, menus);
        session.game().changes().listen(event -> {
            if (event.change() == OpenGame.Change.OPENED) {
                explore.showFirstCards();
            }
        });
        views.add(Views.EXPLORE, TEXT.get("explore"), explore::component);
        menus.add(Menus.Menu.FILE, 100, Command.of(TEXT, "quit", this::requestClose));
        buildFrame();
    }

    public Session session() {
        return session;
    }

    public PluginHost host() {
        return host;
    }

    public Preferences preferences() {
        return preferences;
    }

    public JFrame frame() {
        return frame;
    }

    public Menus menus() {
        return menus;
    }

    public Views views() {
        return views;
    }

    public Explore explore() {
        return explore;
    }

    public Attention attention() {
        return attention;
    }

    /** Writes at the left of the status bar. */
    public void setStatus(String text) {
        status.setText(text.isEmpty() ? " " : text);
    }

    /** Writes at the right of the status bar. */
    public void setPluginStatus(String text) {
        pluginStatus.setText(text);
    }

    /** Adds a question to ask before the open game is dropped, for another game or by closing. */
    public void guardGame(BooleanSupplier mayLeave) {
        gameGuards.add(mayLeave);
    }

    /** Adds a question to ask before the window closes. */
    public void guardClose(BooleanSupplier mayClose) {
        closeGuards.add(mayClose);
    }

    /** Whether the user agrees to drop the open game. Ask before opening another. */
    public boolean mayLeaveGame() {
        session.autopilot().setRunning(false);
        return gameGuards.stream().allMatch(BooleanSupplier::getAsBoolean);
    }

    /** Opens a game on the Explore page, if the user agrees to drop the open one, and answers whether they did. */
    public boolean switchTo(SavedGame game) {
        if (!mayLeaveGame()) {
            return false;
        }
        session.open(game.record(), game.at(), game.seats());
        views.show(Views.EXPLORE);
        return true;
    }

    /** Runs {@code listener} once the window is complete, with the files that it was started with. */
    public void onOpened(Consumer<List<Path>> listener) {
        opened.listen(listener);
    }

    /** Runs {@code closer} when the window has closed. */
    public void onClosed(Runnable closer) {
        closers.add(closer);
    }

    /**
     * Shows the window with what it holds so far, and takes keys at once. Then it runs each of {@code rest} in an
     * event of its own, and opens the first of the files.
     */
    public void show(List<Runnable> rest, List<Path> files) {
        List<Runnable> steps = new ArrayList<>(rest);
        steps.add(() -> {
            explore.fitToolbar();
            host.watch();
            files.stream().findFirst().ifPresent(attention.fileWanted::fire);
            opened.fire(files);
        });
        opening.plan(steps);
        views.show(Views.EXPLORE);
        WindowBounds.restore(frame, preferences);
        frame.setIconImages(Icons.application());
        frame.setVisible(true);
        attention.boardWanted.fire(true);
    }

    /** For a feature that is slow to install once the window shows: each step gets an event, before the next feature. */
    public void inSteps(Runnable... steps) {
        opening.insert(List.of(steps));
    }

    /** Closes the window without asking. */
    public void close() {
        opening.end();
        WindowBounds.save(frame, preferences);
        session.close();
        closers.forEach(Runnable::run);
        frame.dispose();
        host.close();
        preferences.flush();
    }

    private void requestClose() {
        if (closeGuards.stream().allMatch(BooleanSupplier::getAsBoolean) && mayLeaveGame()) {
            close();
        }
    }

    private void buildFrame() {
        JPanel canvas = new JPanel(new MigLayout("insets 0, fill, gap 0", "[0:0,grow][]", "[0:0,grow][]")) {
            @Override
            public Color getBackground() {
                return Palette.canvas();
            }

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                opening.proceed();
            }
        };
        status.setName("status");
        pluginStatus.setName("pluginStatus");
        canvas.add(views.inScrollPane(), "span, grow, w 0:0, h 0:0, wrap");
        canvas.add(status, "wmin 0, gap 14 8 4 5");
        canvas.add(pluginStatus, "wmax 50%, align right, gap 8 14 4 5");
        frame.setName("workbench");
        frame.setContentPane(canvas);
        frame.setJMenuBar(menus.bar());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                requestClose();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                host.lookAgain();
            }
        });
    }
}
