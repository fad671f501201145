package plyground.ui.help;

import static plyground.ui.help.HelpMenu.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Control;
import plyground.api.scene.Look;
import plyground.engine.record.GameRecord;
import plyground.engine.session.OpenGame;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Labels;

/** Every shortcut. Those of the menus and of the open game are read from them, and so are never out of date. */
final class ShortcutSheet {
    private ShortcutSheet() {}

    static void show(Workbench workbench) {
        OpenGame game = workbench.session().game();
        GameRecord record = game.record();
        game.inquirer()
                .ask(() -> keysOf(record), keys -> show(workbench, record.game().name(), keys));
    }

    private static void show(Workbench workbench, String game, Map<String, String> boardKeys) {
        Column sheet = new Column(14);
        addSection(sheet, TEXT.get("shortcuts.board", game), boardKeys);
        for (String place : TEXT.get("places").split(" ", -1)) {
            addSection(sheet, TEXT.get(place), keysIn(place));
        }
        for (Component component : workbench.menus().bar().getComponents()) {
            if (component instanceof JMenu menu) {
                Map<String, String> keys = new LinkedHashMap<>();
                collect(menu, keys);
                addSection(sheet, menu.getText(), keys);
            }
        }
        JScrollPane scroll = sheet.inReadingPane(TEXT.get("shortcuts"));
        scroll.setName("shortcutSheet");

        scroll.setPreferredSize(
                new Dimension(UIScale.scale(460), workbench.frame().getHeight() * 2 / 3));
        JOptionPane.showMessageDialog(workbench.frame(), scroll, TEXT.get("shortcuts"), JOptionPane.PLAIN_MESSAGE);
    }

    private static Map<String, String> keysOf(GameRecord record) {
        Look playable = new Look(true, "", "", Map.of(), Set.of());
        Map<String, String> keys = new LinkedHashMap<>();
        for (Control control : record.game()
                .picture()
                .scene(record.root().state().view(), playable)
                .controls()) {
            String names = control.keys().stream()
                    .map(KeyStroke::getKeyStroke)
                    .filter(Objects::nonNull)
                    .map(ShortcutSheet::nameOf)
                    .collect(Collectors.joining(", "));
            if (!names.isEmpty()) {
                keys.put(control.label(), names);
            }
        }
        return keys;
    }

    /** Keys that belong to one place and so have no menu entry. Each is a line of the form {@code action: keys}. */
    private static Map<String, String> keysIn(String place) {
        Map<String, String> keys = new LinkedHashMap<>();
        TEXT.get(place + ".keys")
                .lines()
                .map(line -> line.split(": ", 2))
                .forEach(entry -> keys.put(entry[0], entry[1]));
        return keys;
    }

    private static void collect(JMenu menu, Map<String, String> keys) {
        for (Component entry : menu.getMenuComponents()) {
            if (entry instanceof JMenu submenu) {
                collect(submenu, keys);
            } else if (entry instanceof JMenuItem item && item.getAccelerator() != null) {
                keys.put(item.getText(), nameOf(item.getAccelerator()));
            }
        }
    }

    private static String nameOf(KeyStroke stroke) {
        String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(stroke.getKeyCode());
    }

    private static void addSection(Column sheet, String title, Map<String, String> keys) {
        if (keys.isEmpty()) {
            return;
        }
        JPanel section = Card.clear(new MigLayout("insets 0 0 0 12, wrap 2, gap 12 3", "[grow][right]"));
        section.add(Labels.heading(title), "span");
        keys.forEach((action, key) -> {
            section.add(new JLabel(action), "wmin 0");
            section.add(Labels.muted(key));
        });
        sheet.add(section);
    }
}
