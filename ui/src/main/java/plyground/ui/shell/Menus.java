package plyground.ui.shell;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;

/** The menu bar. Each feature adds its own entries, in numbered groups that lines set apart. */
public final class Menus {
    public enum Menu {
        FILE,
        EDIT,
        GAME,
        SEARCH,
        REPLAY,
        PLUGINS,
        TOOLS,
        VIEW,
        HELP
    }

    private static final Text TEXT = Text.of(Menus.class);

    private final JMenuBar bar = new JMenuBar();
    private final Map<Menu, JMenu> titles = new EnumMap<>(Menu.class);
    private final Map<Menu, SortedMap<Integer, List<JMenuItem>>> groups = new EnumMap<>(Menu.class);

    private final Map<String, Command> byId = new HashMap<>();

    Menus() {
        for (Menu menu : Menu.values()) {
            String key = "menu." + menu.name().toLowerCase(Locale.ROOT);
            JMenu title = new JMenu(TEXT.get(key));
            title.setName(key);
            title.setMnemonic(title.getText().charAt(0));
            titles.put(menu, title);
            bar.add(title);
        }
    }

    public JMenuBar bar() {
        return bar;
    }

    /** Adds commands to a group. Groups stand in the order of their numbers. */
    public void add(Menu menu, int group, Command... commands) {
        addItems(menu, group, entriesFor(commands));
    }

    /** Entries for a submenu. Their commands can be {@linkplain #command looked up} like any others. */
    public List<JMenuItem> entriesFor(Command... commands) {
        Stream.of(commands).forEach(command -> byId.put(command.id(), command));
        return Stream.of(commands).map(Command::menuItem).toList();
    }

    /** A command that an earlier feature has added, for another button that does the same. */
    public Command command(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    /** Adds entries of another kind, such as a submenu. */
    public void addItems(Menu menu, int group, List<? extends JMenuItem> items) {
        SortedMap<Integer, List<JMenuItem>> inMenu = groups.computeIfAbsent(menu, _ -> new TreeMap<>());
        inMenu.merge(
                group,
                List.copyOf(items),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        JMenu title = Objects.requireNonNull(titles.get(menu));
        title.removeAll();
        for (List<JMenuItem> entries : inMenu.values()) {
            if (title.getItemCount() > 0) {
                title.addSeparator();
            }
            entries.forEach(title::add);
        }
    }
}
