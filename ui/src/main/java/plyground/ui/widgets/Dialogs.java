package plyground.ui.widgets;

import java.awt.Component;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import plyground.api.scene.Role;

/** Messages that must be read before work goes on. */
public final class Dialogs {
    private static final int COLUMNS = 42;

    private Dialogs() {}

    /** Says why something could not be done. */
    public static void refuse(Component parent, String title, String message) {
        JOptionPane.showMessageDialog(parent, wrapped(message), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Text for an option pane, which would otherwise make a long message one very wide line. */
    public static JTextArea wrapped(String message) {
        JTextArea area = Labels.paragraph(message, Role.TEXT);
        area.setName("message");
        area.setColumns(COLUMNS);
        // A text area knows its wrapped height only once it has a width.
        area.setSize(area.getPreferredSize().width, 1);
        return area;
    }
}
