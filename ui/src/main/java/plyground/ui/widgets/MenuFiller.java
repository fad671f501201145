package plyground.ui.widgets;

import java.awt.Component;
import java.awt.Container;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JToggleButton;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import javax.swing.text.JTextComponent;

/** For menus whose entries come and go. */
public final class MenuFiller {
    private MenuFiller() {}

    /** A submenu whose title is the bundle's text for {@code id}. While it has no entries, it says {@code id.none}. */
    public static JMenu submenu(Text text, String id, Supplier<List<? extends JMenuItem>> entries) {
        return submenu(id, text.get(id), text.get(id + ".none"), entries);
    }

    /** A submenu that asks for its entries each time that it opens. */
    public static JMenu submenu(String id, String title, String none, Supplier<List<? extends JMenuItem>> entries) {
        JMenu menu = new JMenu(title);
        menu.setName("menu." + id);
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                entries.get().forEach(menu::add);
                if (menu.getItemCount() == 0) {
                    menu.add(none).setEnabled(false);
                }
            }

            @Override
            public void menuDeselected(MenuEvent event) {}

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
        return menu;
    }

    /** An entry whose label is a name from the user's files. */
    public static JMenuItem entry(String label, Runnable work) {
        JMenuItem item = new JMenuItem(label);
        item.addActionListener(_ -> work.run());
        return item;
    }

    /** An entry for each button and each setting that shows in a pane, under its accessible name. */
    public static List<JMenuItem> entriesFor(Component pane) {
        return controlsIn(pane).map(MenuFiller::entryFor).toList();
    }

    /** The same for just the settings: the drop-down lists, fields and sliders. */
    public static List<JMenuItem> settingsIn(Component pane) {
        return controlsIn(pane)
                .filter(control -> !(control instanceof AbstractButton))
                .map(MenuFiller::entryFor)
                .toList();
    }

    private static Stream<Component> controlsIn(Component part) {
        if (!part.isShowing() || part instanceof JScrollBar) {
            return Stream.empty();
        }
        return switch (part) {
            case Chooser _, AbstractButton _, JSlider _ -> Stream.of(part);
            case JTextComponent field when field.isEditable() -> Stream.of(part);
            case Container inner -> Stream.of(inner.getComponents()).flatMap(MenuFiller::controlsIn);
            default -> Stream.empty();
        };
    }

    /** A value that is typed or slid cannot be picked from a menu, so its entry takes the keyboard there. */
    private static JMenuItem entryFor(Component control) {
        return switch (control) {
            case Chooser chooser -> chooser.menu();
            case JToggleButton toggle ->
                standIn(new JCheckBoxMenuItem("", toggle.isSelected()), toggle, () -> toggle.doClick(0));
            case AbstractButton button -> standIn(new JMenuItem(), button, () -> button.doClick(0));
            default -> standIn(new JMenuItem(), control, control::requestFocusInWindow);
        };
    }

    private static JMenuItem standIn(JMenuItem item, Component control, Runnable use) {
        item.setText(control.getAccessibleContext().getAccessibleName());
        item.setName("menu." + control.getName());
        item.setEnabled(control.isEnabled());
        item.addActionListener(_ -> use.run());
        return item;
    }
}
