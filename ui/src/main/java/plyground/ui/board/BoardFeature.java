package plyground.ui.board;

import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.SceneView;
import plyground.ui.shell.Explore;
import plyground.ui.shell.Menus.Menu;
import plyground.ui.shell.Views;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;
import plyground.ui.widgets.Value;

/** Puts the board in the window, and sends it the keys that nothing else wants. */
public final class BoardFeature {
    static final Text TEXT = Text.of(BoardFeature.class);

    private final Workbench workbench;
    private final Value<Boolean> alwaysHint = new Value<>(false);
    private final JPanel body = Card.clear(new MigLayout("insets 0, fill, wrap, hidemode 3, gap 0 6", "[0:0,fill]"));
    private final SceneView view;

    private BoardFeature(Workbench workbench) {
        this.workbench = workbench;
        view = new Board(workbench.session(), workbench.attention(), alwaysHint).view();
    }

    /** Installs just what the first move needs. */
    public static BoardFeature install(Workbench workbench) {
        BoardFeature feature = new BoardFeature(workbench);
        feature.installBoard();
        return feature;
    }

    /** Adds the notice of a win, the log and the menu entries. It needs the toolbar's commands. */
    public void installRest() {
        workbench.onOpened(_ -> WarmUp.begin(workbench.session().catalog()));
        body.add(new Notice(workbench).component());
        workbench.explore().addCard(25, new LogCard(workbench.session().game(), view).card());
        workbench.menus().add(Menu.GAME, 10, Command.toggle(TEXT, "alwaysHint", alwaysHint));
        workbench.menus().add(Menu.VIEW, 10, Command.of(TEXT, "focusBoard", () -> {
            workbench.views().show(Views.EXPLORE);
            view.requestFocusInWindow();
        }));
    }

    private void installBoard() {
        body.add(view, "h 0:0, grow, push");
        Card card = new Card("boardCard", "", body);
        new Scoreboard(workbench.session(), workbench.preferences(), card).install();
        workbench.explore().put(Explore.Slot.BOARD, card);
        workbench.attention().boardWanted.listen(_ -> view.requestFocusInWindow());
        workbench.session().game().changes().listen(event -> {
            if (event.change() == OpenGame.Change.OPENED) {
                view.requestFocusInWindow();
            }
        });
        forwardSpareKeys(workbench, view);
    }

    /** Another board on the open game, for another page. It always shows the strategy's move. */
    public static SceneView hintingView(Workbench workbench) {
        SceneView view = new Board(workbench.session(), workbench.attention(), new Value<>(true)).view();
        view.setName("sideBoard");
        return view;
    }

    /** So that the arrows still play after a click on some button. */
    private static void forwardSpareKeys(Workbench workbench, SceneView view) {
        KeyEventPostProcessor forward = event -> {
            boolean spare = event.getID() == KeyEvent.KEY_PRESSED
                    && !event.isConsumed()
                    && event.getModifiersEx() == 0
                    && event.getComponent() != view
                    && !(event.getComponent() instanceof JTextComponent)
                    && workbench.frame().equals(SwingUtilities.getRoot(event.getComponent()));
            return spare && view.isShowing() && view.press(SceneView.keyName(event));
        };
        KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        keyboard.addKeyEventPostProcessor(forward);
        workbench.onClosed(() -> keyboard.removeKeyEventPostProcessor(forward));
    }
}
