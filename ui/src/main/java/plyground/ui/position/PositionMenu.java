package plyground.ui.position;

import java.awt.datatransfer.StringSelection;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameFiles;
import plyground.engine.record.GameRecord;
import plyground.engine.record.SavedGame;
import plyground.engine.session.OpenGame;
import plyground.ui.shell.Menus.Menu;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Clipboards;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Latest;
import plyground.ui.widgets.Text;

/** The Edit menu's entries for the position. An edited or pasted position starts a game of its own. */
public final class PositionMenu {
    static final Text TEXT = Text.of(PositionMenu.class);

    private final Workbench workbench;
    private final OpenGame game;
    private final Latest reading = new Latest();

    private PositionMenu(Workbench workbench) {
        this.workbench = workbench;
        this.game = workbench.session().game();
    }

    public static void install(Workbench workbench) {
        PositionMenu menu = new PositionMenu(workbench);
        workbench
                .menus()
                .add(
                        Menu.EDIT,
                        10,
                        Command.of(TEXT, "editPosition", menu::edit),
                        Command.of(TEXT, "copyPosition", menu::copy),
                        Command.of(TEXT, "pastePosition", menu::paste));
    }

    private void edit() {
        workbench.session().autopilot().setRunning(false);
        Variant variant = game.record().variant();
        new PositionEditor(workbench.frame(), game)
                .ask()
                .ifPresent(state -> game.inquirer()
                        .ask(() -> GameRecord.from(variant, Referee.unpredictable(), state), this::open));
    }

    private void copy() {
        String position = game.state().view().position();
        if (Clipboards.copy(workbench.frame(), new StringSelection(position))) {
            workbench.setStatus(TEXT.get("copied", position));
        }
    }

    private void paste() {
        var variant = game.record().variant();
        var catalog = workbench.session().catalog();
        reading.run(
                _ -> GameFiles.startFrom(Clipboards.text(), catalog, variant, Referee.unpredictable()),
                this::open,
                refusal -> Dialogs.refuse(workbench.frame(), TEXT.get("cannotPaste"), refusal));
    }

    private void open(GameRecord record) {
        workbench.switchTo(SavedGame.of(record));
    }
}
