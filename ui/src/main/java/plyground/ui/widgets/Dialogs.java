package plyground.ui.widgets;

import java.awt.Component;
import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import plyground.api.BadInputException;
import plyground.api.scene.Role;
import plyground.engine.files.FileProblems;

/** Messages that must be read before work goes on. */
public final class Dialogs {
    private static final Text TEXT = Text.of(Dialogs.class);
    private static final int COLUMNS = 42;

    private Dialogs() {}

    /** Says why something could not be done. */
    public static void refuse(Component parent, String title, String message) {
        JOptionPane.showMessageDialog(parent, wrapped(message), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Opens a file or a folder in the system's own program, or else says where it is. */
    public static void openOutside(Component parent, Path path) {
        new Latest()
                .run(
                        cancelled -> {
                            try {
                                Desktop.getDesktop().open(path.toFile());
                                return path;
                            } catch (IOException | UnsupportedOperationException noProgram) {
                                throw new BadInputException(TEXT.get("cannotOpen", path), noProgram);
                            } catch (IllegalArgumentException gone) {
                                throw FileProblems.cannotRead(path, new NoSuchFileException(path.toString()));
                            }
                        },
                        opened -> {},
                        why -> refuse(parent, TEXT.get("open"), why));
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
