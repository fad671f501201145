package plyground.ui;

import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import plyground.engine.play.Referee;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.session.Session;
import plyground.ui.cli.Cli;
import plyground.ui.shell.Views;
import plyground.ui.shell.Workbench;

/**
 * Does what a user does first: a command, a move, a look at each view and each game. Packaging runs it to see which
 * classes that loads, and the application then starts from an archive of them.
 */
final class Rehearsal {
    private static final long PAUSE_MILLIS = 1_000;

    private Rehearsal() {}

    public static void main(String[] args) throws InterruptedException, InvocationTargetException {
        Cli.run(new String[] {"analyze", "--game", "2048", "--position", "2,4,8,2/0,0,16,4/0,0,4,0/0,0,0,2"});
        if (GraphicsEnvironment.isHeadless()) {
            System.exit(1);
        }
        CompletableFuture<Workbench> complete = new CompletableFuture<>();
        Main.openWindow(List.of(), opening -> opening.onOpened(_ -> complete.complete(opening)));
        Workbench workbench = complete.join();
        perform(() -> press(workbench, KeyEvent.VK_LEFT));
        perform(() -> press(workbench, KeyEvent.VK_RIGHT));
        for (Component entry : workbench.menus().bar().getComponents()) {
            if (entry instanceof JToggleButton tab) {
                perform(tab::doClick);
            }
        }
        perform(() -> workbench.menus().command("arena.run").perform());
        perform(() -> workbench.menus().command("arena.stop").perform());
        perform(() -> workbench.views().show(Views.EXPLORE));
        for (PluginInfo game : workbench.host().catalog().games()) {
            perform(() -> autoplay(workbench.session(), game));
        }
        SwingUtilities.invokeLater(workbench::close);
    }

    private static void perform(Runnable action) throws InterruptedException, InvocationTargetException {
        SwingUtilities.invokeAndWait(action);
        Thread.sleep(PAUSE_MILLIS);
    }

    private static void autoplay(Session session, PluginInfo game) {
        session.open(GameRecord.start(session.catalog().variant(Spec.of(game.id())), Referee.unpredictable()));
        session.autopilot().setRunning(true);
    }

    private static void press(Workbench workbench, int key) {
        Component board = workbench.frame().getMostRecentFocusOwner();
        var event = new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, key, KeyEvent.CHAR_UNDEFINED);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(board, event);
    }
}
