package plyground.ui.arena;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JTable;
import plyground.api.explain.Lazy;
import plyground.engine.session.Session;
import plyground.ui.shell.LazyPage;
import plyground.ui.shell.Menus;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;

/** Adds the Arena's tab and menu entries. The page itself is built when it is first wanted. */
public final class ArenaFeature {
    static final Text TEXT = Text.of(ArenaFeature.class);

    private static final String ID = "arena";
    private static final int MENU_GROUP = 40;

    final Command run = command("arena.run", ArenaPage::run);
    final Command stop = command("arena.stop", ArenaPage::stop);
    final Command add = command("arena.add", ArenaPage::addStrategy);
    final Command replay = command("arena.replay", ArenaPage::replay);
    final Command open = command("arena.open", ArenaPage::open);
    final Command save = command("arena.save", ArenaPage::save);
    final Command exportTable = command("arena.exportTable", ArenaPage::exportTable);
    final Command exportGames = command("arena.exportGames", ArenaPage::exportGames);

    private final Workbench workbench;
    private final Supplier<SetupForm> setup;
    private final LazyPage<ArenaPage> page;

    private ArenaFeature(Workbench workbench) {
        this.workbench = workbench;
        setup = Lazy.of(this::newSetup);
        page = new LazyPage<>(workbench, ID, () -> new ArenaPage(workbench, this, setup.get()));
    }

    public static void install(Workbench workbench) {
        new ArenaFeature(workbench).addToWindow();
    }

    private void addToWindow() {
        // The first table of a run is the slow one to make.
        workbench.views().add(ID, TEXT.get("arena"), () -> page.get().component(), JTable::new, setup);
        var menu = new JMenu(TEXT.get("arena"));
        menu.setName("menu.arena");
        workbench
                .menus()
                .entriesFor(run, stop, add, replay, open, save, exportTable, exportGames)
                .forEach(menu::add);
        menu.add(page.submenu(TEXT, "arena.strategies", built -> built.setup.strategyMenus()));
        menu.add(page.submenu(TEXT, "arena.order", built -> built.results.orderEntries()));
        workbench.menus().addItems(Menus.Menu.TOOLS, MENU_GROUP, List.of(menu));
        Stream.of(stop, replay, save, exportTable, exportGames).forEach(command -> command.setEnabled(false));
    }

    private SetupForm newSetup() {
        Session session = workbench.session();
        Form form = Form.remembered(workbench.preferences(), session.catalog())
                .orElseGet(() -> Form.usual(
                        session.catalog(), session.game().record().variant().spec()));
        return new SetupForm(session, form, add);
    }

    private Command command(String id, Consumer<ArenaPage> work) {
        return Command.of(TEXT, id, () -> page.open(work));
    }
}
