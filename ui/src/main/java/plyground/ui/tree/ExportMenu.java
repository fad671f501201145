package plyground.ui.tree;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import plyground.api.explain.Candidate;
import plyground.api.scene.Look;
import plyground.engine.session.OpenGame;
import plyground.ui.export.Breakdown;
import plyground.ui.export.Drawing;
import plyground.ui.export.Handouts;
import plyground.ui.export.TreeHandout;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;

/** The commands that hand out what is on the screen. */
final class ExportMenu {
    private static final Text TEXT = Text.of(ExportMenu.class);

    private final List<Command> saves;
    private final List<Command> copies;

    ExportMenu(Workbench workbench, Exploration exploration, TreeCommands commands) {
        Handouts handouts = new Handouts(workbench);
        OpenGame game = workbench.session().game();
        Supplier<TreeHandout> tree = () -> new TreeHandout(exploration.diagram().orElseThrow());
        Supplier<Drawing> board =
                () -> Drawing.of(game.game().picture().scene(game.state().view(), Look.PLAIN));
        Supplier<List<Candidate>> pair = () -> {
            List<Candidate> picked = workbench.attention().compared.get();
            return picked.size() == 2
                    ? picked
                    : exploration.search().map(Search::leaders).orElse(List.of());
        };
        Supplier<Drawing> breakdown = () -> Breakdown.of(pair.get());
        BooleanSupplier compared = () -> pair.get().size() == 2;
        saves = List.of(
                commands.when(Command.of(TEXT, "exportTree", () -> handouts.save("tree", tree.get())), () -> true),
                Command.of(TEXT, "exportBoard", () -> handouts.save("board", board.get())),
                commands.when(
                        Command.of(TEXT, "exportBreakdown", () -> handouts.save("breakdown", breakdown.get())),
                        compared));
        copies = List.of(
                commands.when(
                        Command.of(
                                TEXT, "copyTree", () -> handouts.copy(tree.get().drawing())),
                        () -> true),
                Command.of(TEXT, "copyBoard", () -> handouts.copy(board.get())),
                commands.when(Command.of(TEXT, "copyBreakdown", () -> handouts.copy(breakdown.get())), compared));
    }

    JMenu menu() {
        JMenu menu = new JMenu(TEXT.get("export"));
        menu.setName("menu.export");
        fill(menu.getPopupMenu(), "menu.");
        return menu;
    }

    JButton button() {
        JButton button = new JButton(TEXT.get("export"));
        button.setName("export");
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> {
            JPopupMenu popup = new JPopupMenu();
            fill(popup, "popup.");
            popup.show(button, 0, button.getHeight());
        });
        return button;
    }

    private void fill(JPopupMenu popup, String prefix) {
        for (List<Command> group : List.of(saves, copies)) {
            if (popup.getComponentCount() > 0) {
                popup.addSeparator();
            }
            for (Command command : group) {
                JMenuItem item = command.menuItem();
                item.setName(item.getName().replace("menu.", prefix));
                popup.add(item);
            }
        }
    }
}
