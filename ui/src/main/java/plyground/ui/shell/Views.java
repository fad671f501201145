package plyground.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.CardLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Value;

/** The window's pages, with a tab and a menu entry for each. A page is built when it is first shown. */
public final class Views {
    /** The id of the page with the board and the search tree. */
    public static final String EXPLORE = "explore";

    private static final int MENU_GROUP = 0;

    private final CardLayout layout = new CardLayout();
    private final JPanel pages = new JPanel(layout);
    private final Map<String, Supplier<? extends JComponent>> unbuilt = new HashMap<>();
    private final ButtonGroup tabs = new ButtonGroup();
    private final Value<String> shown = new Value<>("");
    private final Menus menus;

    Views(Menus menus) {
        this.menus = menus;
        pages.setOpaque(false);
        menus.bar().add(Box.createHorizontalGlue());
    }

    /** Adds a page. Its tab's component name is {@code view.} and the id. */
    public void add(String id, String title, Supplier<? extends JComponent> page) {
        unbuilt.put(id, page);
        JToggleButton tab = new JToggleButton(title);
        tab.setName("view." + id);
        tab.setFocusable(false);
        tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
        tab.putClientProperty(FlatClientProperties.STYLE, "font: bold; margin: 6,12,6,12");
        tab.addActionListener(event -> show(id));
        shown.listen(now -> tab.setSelected(now.equals(id)));
        tabs.add(tab);
        menus.bar().add(tab);

        JMenuItem item = new JMenuItem(title);
        item.setName("menu.view." + id);
        item.setAccelerator(Command.shortcut("cmd " + tabs.getButtonCount()));
        item.addActionListener(event -> show(id));
        menus.addItems(Menus.Menu.VIEW, MENU_GROUP, List.of(item));
    }

    public void show(String id) {
        if (unbuilt.containsKey(id)) {
            pages.add(Objects.requireNonNull(unbuilt.remove(id)).get(), id);
        }
        layout.show(pages, id);
        shown.set(id);
    }

    /** The id of the page in view. */
    public Value<String> shown() {
        return shown;
    }

    JComponent component() {
        return pages;
    }
}
