package plyground.ui.tree;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import plyground.api.explain.Candidate;
import plyground.engine.session.OpenGame;
import plyground.ui.export.Breakdown;
import plyground.ui.export.Drawing;
import plyground.ui.export.Handouts;
import plyground.ui.export.TreeHandout;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Buttons;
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
        Consumer<Consumer<Drawing>> withBoard = use -> game.askForPicture(use, scene -> use.accept(Drawing.of(scene)));
        Supplier<List<Candidate>> pair = () -> {
            List<Candidate> picked = workbench.attention().compared.get();
            return picked.size() == 2
                    ? picked
                    : exploration.search().map(Search::leaders).orElse(List.of());
        };
        Supplier<Drawing> breakdown = () -> Breakdown.of(pair.get());
        BooleanSupplier compared = () -> pair.get().size() == 2;
        saves = List.of(
                commands.withTree(Command.of(TEXT, "exportTree", () -> handouts.save("tree", tree.get()))),
                Command.of(TEXT, "exportBoard", () -> withBoard.accept(board -> handouts.save("board", board))),
                commands.when(
                        Command.of(TEXT, "exportBreakdown", () -> handouts.save("breakdown", breakdown.get())),
                        compared));
        copies = List.of(
                commands.withTree(Command.of(
                        TEXT, "copyTree", () -> handouts.copy(tree.get().drawing()))),
                Command.of(TEXT, "copyBoard", () -> withBoard.accept(handouts::copy)),
                commands.when(Command.of(TEXT, "copyBreakdown", () -> handouts.copy(breakdown.get())), compared));
    }

    JMenu menu() {
        JMenu menu = new JMenu(TEXT.get("export"));
        menu.setName("menu.export");
        entries().forEach(menu::add);
        menu.insertSeparator(saves.size());
        return menu;
    }

    JButton button() {
        JButton button = Buttons.dropDown("export", TEXT.get("export"), entries());
        button.getComponentPopupMenu().insert(new JPopupMenu.Separator(), saves.size());
        return button;
    }

    private List<JMenuItem> entries() {
        return Stream.concat(saves.stream(), copies.stream())
                .map(Command::menuItem)
                .toList();
    }
}
