package plyground.ui.shell;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.text.JTextComponent;

/** Finds the controls on show that no menu entry stands for, or that the keyboard cannot reach or leave. */
final class ControlAudit {
    /** The names of the buttons that have been looked at. */
    final Set<String> seen = new HashSet<>();

    final List<String> gaps = new ArrayList<>();

    /** Call it on the event thread. */
    void inspect(JFrame frame) {
        List<JMenuItem> entries = entries(frame.getJMenuBar().getComponents()).toList();
        Set<Component> tabStops = tabStops(frame);
        Stream.of(frame.getJMenuBar(), frame.getContentPane())
                .flatMap(ControlAudit::controls)
                .forEach(control -> {
                    boolean hasShortcut = false;
                    if (control instanceof AbstractButton button) {
                        seen.add(button.getName());
                        for (AbstractButton action : actionsOf(button)) {
                            Optional<JMenuItem> entry = entryFor(action, entries);
                            require(entry.isPresent(), action, "has no menu entry");
                            hasShortcut = entry.map(JMenuItem::getAccelerator).isPresent();
                        }
                    } else if (!(control instanceof JTable || control instanceof JTabbedPane)) {
                        require(
                                entries.stream().anyMatch(entry -> isEntryOf(control, entry)),
                                control,
                                "has no menu entry");
                    }
                    if (control.isEnabled()) {
                        require(hasShortcut || tabStops.contains(control), control, "is out of the keyboard's reach");
                        // In code, Tab indents and Ctrl+Tab leaves.
                        require("editor".equals(control.getName()) || tabLeaves(control), control, "traps Tab");
                    }
                });
    }

    private void require(boolean holds, Component control, String otherwise) {
        if (!holds) {
            gaps.add(control.getName() + " (" + control.getAccessibleContext().getAccessibleName() + ") " + otherwise);
        }
    }

    private static boolean isEntryOf(Component setting, JMenuItem entry) {
        return ("menu." + setting.getName()).equals(entry.getName())
                && entry.getText() != null
                && !entry.getText().isBlank();
    }

    /** A button that drops a menu down stands for that menu's entries. */
    private static List<? extends AbstractButton> actionsOf(AbstractButton button) {
        return button.getComponentPopupMenu() == null
                ? List.of(button)
                : Stream.of(button.getComponentPopupMenu().getComponents())
                        .filter(JMenuItem.class::isInstance)
                        .map(JMenuItem.class::cast)
                        .toList();
    }

    private static Optional<JMenuItem> entryFor(AbstractButton button, List<JMenuItem> entries) {
        String name = button instanceof JMenuItem ? button.getName() : "menu." + button.getName();
        return entries.stream()
                .filter(entry ->
                        (button.getAction() != null && button.getAction().equals(entry.getAction()))
                                || (button.getName() != null && name.equals(entry.getName())))
                .findFirst();
    }

    /** Each menu is opened, since some are filled only then. */
    private static Stream<JMenuItem> entries(Component[] items) {
        return Stream.of(items).flatMap(item -> {
            if (item instanceof JMenu menu) {
                menu.setSelected(true);
                menu.setSelected(false);
                return Stream.concat(Stream.of(menu), entries(menu.getMenuComponents()));
            }
            return item instanceof JMenuItem entry ? Stream.of(entry) : Stream.empty();
        });
    }

    private static Stream<Component> controls(Component part) {
        if (!part.isShowing() || part instanceof JMenu || part instanceof JScrollBar) {
            return Stream.empty();
        }
        if (part instanceof AbstractButton
                || part instanceof JComboBox
                || part instanceof JSlider
                || part instanceof JTable
                || (part instanceof JTextComponent text && text.isEditable())) {
            return Stream.of(part);
        }
        Stream<Component> inner = Stream.of(((Container) part).getComponents()).flatMap(ControlAudit::controls);
        return part instanceof JTabbedPane ? Stream.concat(Stream.of(part), inner) : inner;
    }

    private static Set<Component> tabStops(JFrame frame) {
        Set<Component> stops = new HashSet<>();
        Component stop = frame.getFocusTraversalPolicy().getFirstComponent(frame);
        while (stop != null && stops.add(stop)) {
            stop = frame.getFocusTraversalPolicy().getComponentAfter(frame, stop);
        }
        return stops;
    }

    private static boolean tabLeaves(Component control) {
        return control.getFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS).stream()
                .anyMatch(key -> key.getKeyCode() == KeyEvent.VK_TAB && key.getModifiers() == 0);
    }
}
