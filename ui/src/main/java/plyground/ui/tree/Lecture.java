package plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.SceneView;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Buttons;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;

/** Lecture mode: the board, the code and the tree on the whole screen, in large type, driven by a clicker. */
final class Lecture {
    private static final Text TEXT = Text.of(Lecture.class);
    private static final float LARGE = 1.55f;

    /** The height of the screen at which the type is {@link #LARGE}. */
    private static final float USUAL_HEIGHT = 860;

    private final JFrame owner;
    private final JFrame frame = new JFrame(TEXT.get("lecture"));
    private final SceneView board = new SceneView();
    private final Card boardCard = new Card("lecture.board", "", board);
    private final TreePane tree;
    private final Map<KeyStroke, Runnable> keys = new HashMap<>();
    private final KeyEventDispatcher dispatcher = this::dispatch;

    Lecture(JFrame owner, OpenGame game, TreeParts parts, TreeCommands commands, float magnification) {
        this.owner = owner;

        tree = new TreePane(parts, commands, magnification);
        Command leave = Command.of(TEXT, "leaveLecture", this::close);
        Command earlier =
                Command.of(TEXT, "earlierMove", () -> game.seek(game.turn().number() - 1));
        Command later =
                Command.of(TEXT, "laterMove", () -> game.seek(game.turn().number() + 1));
        Command fit = Command.of(TEXT, "fitTree", tree.canvas()::fit);
        keys.put(KeyStroke.getKeyStroke("PAGE_DOWN"), parts::forward);
        keys.put(KeyStroke.getKeyStroke("PAGE_UP"), parts::backward);
        List<Command> all = Stream.of(commands.stepping(), commands.hiding(), List.of(earlier, later, fit, leave))
                .flatMap(List::stream)
                .toList();
        all.forEach(this::bind);
        JButton menu = Buttons.dropDown(
                "lecture.menu",
                TEXT.get("lecture.menu"),
                all.stream().map(Command::menuItem).toList());
        keys.put(KeyStroke.getKeyStroke("F10"), () -> menu.doClick(0));

        board.setFocusable(false);
        boardCard.addControl(earlier.button());
        boardCard.addControl(later.button());
        Card treeCard = new Card("lecture.tree", TEXT.get("clicker"), tree);
        Stream.of(commands.run, fit, commands.hideValues, commands.quiz, leave)
                .forEach(command -> treeCard.addControl(Buttons.narrow(command.button())));
        treeCard.addControl(Buttons.narrow(menu));
        JPanel page = new JPanel(new MigLayout(
                "insets 10, fill, gap 10",
                "[0:31%:31%,fill][0:0,grow,fill]",
                "[36%:40%,grow 30,fill][0:pref,grow 70,fill]"));
        page.setBackground(Palette.canvas());
        page.add(boardCard, "wmin 0, hmin 0");
        page.add(treeCard, "spany, wmin 0, hmin 0, wrap");
        page.add(
                new Card("lecture.code", TEXT.get("algorithm"), new ListingView(parts.listing, magnification, 22)),
                "wmin 0, hmin 0");
        frame.setName("lecture");
        frame.setUndecorated(true);
        frame.setIconImages(owner.getIconImages());
        frame.setContentPane(page);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
        Runnable showBoard = () -> {
            game.askForPicture(board, board::show);
            boardCard.setTitle(TEXT.get("move", game.turn().number()));
            earlier.setEnabled(game.turn().number() > 0);
            later.setEnabled(game.turn().number() < game.lastNumber());
        };
        game.changes().listen(_ -> showBoard.run());
        showBoard.run();
    }

    /** How much to enlarge the type for the screen that the workbench is on, beyond what the scale already does. */
    static float magnificationFor(JFrame owner) {
        int height = UIScale.unscale(owner.getGraphicsConfiguration().getBounds().height);
        return Math.max(1, LARGE * height / USUAL_HEIGHT);
    }

    /** Fills the screen that the workbench is on. */
    void open() {
        if (!frame.isVisible()) {
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(dispatcher);
            frame.setBounds(owner.getGraphicsConfiguration().getBounds());
            owner.getGraphicsConfiguration().getDevice().setFullScreenWindow(frame);
            frame.setVisible(true);
            tree.takeFocus();
        }
    }

    void close() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(dispatcher);
        frame.dispose();
    }

    private void bind(Command command) {
        if (command.getValue(Command.ACCELERATOR_KEY) instanceof KeyStroke key) {
            keys.put(key, command::perform);
        }
    }

    /** Ahead of the focused control, since sliders and lists have their own use for Page Up and Page Down. */
    private boolean dispatch(KeyEvent event) {
        Runnable action = keys.get(KeyStroke.getKeyStrokeForEvent(event));
        if (action == null || !frame.equals(SwingUtilities.getRoot(event.getComponent()))) {
            return false;
        }
        MenuSelectionManager menus = MenuSelectionManager.defaultManager();
        boolean onlyClosesMenu = event.getKeyCode() == KeyEvent.VK_ESCAPE && menus.getSelectedPath().length > 0;
        menus.clearSelectedPath();
        if (!onlyClosesMenu) {
            action.run();
        }
        event.consume();
        return true;
    }
}
