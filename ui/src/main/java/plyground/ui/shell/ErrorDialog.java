package plyground.ui.shell;

import java.awt.KeyboardFocusManager;
import java.awt.datatransfer.StringSelection;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import plyground.engine.plugins.PluginFault;
import plyground.ui.theme.Fonts;
import plyground.ui.widgets.Clipboards;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Text;

/** Tells of an error that nothing expected, with details to copy. The window and its game go on. */
public final class ErrorDialog {
    private static final Text TEXT = Text.of(ErrorDialog.class);

    /** An error in painting recurs with each repaint, so only one is shown at a time. */
    private static final AtomicBoolean SHOWING = new AtomicBoolean();

    private ErrorDialog() {}

    /** Any thread may call this. */
    public static void report(Throwable failure) {
        String details = detailsOf(failure);
        System.err.print(details);
        if (SHOWING.compareAndSet(false, true)) {
            SwingUtilities.invokeLater(() -> {
                try {
                    show(messageFor(failure), details);
                } finally {
                    SHOWING.set(false);
                }
            });
        }
    }

    /** An outside game's faults arrive here too, and name their own cause. */
    private static String messageFor(Throwable failure) {
        return failure instanceof PluginFault ? String.valueOf(failure.getMessage()) : TEXT.get("error.message");
    }

    private static void show(String message, String details) {
        JTextArea area = new JTextArea(details, 12, 70);
        area.setName("errorDetails");
        area.setEditable(false);
        area.setFont(Fonts.mono(0.9f));
        area.getAccessibleContext().setAccessibleName(TEXT.get("error.details"));
        Command copy = Command.of(TEXT, "copyDetails", () -> Clipboards.copy(area, new StringSelection(details)));
        JOptionPane.showOptionDialog(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(),
                new Object[] {Dialogs.wrapped(message), new JScrollPane(area)},
                TEXT.get("error.title"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.ERROR_MESSAGE,
                null,
                new Object[] {copy.button(), TEXT.get("error.close")},
                TEXT.get("error.close"));
    }

    private static String detailsOf(Throwable failure) {
        StringWriter details = new StringWriter();
        PrintWriter out = new PrintWriter(details);
        out.println(TEXT.get("error.system", Runtime.version(), System.getProperty("os.name")));
        failure.printStackTrace(out);
        return details.toString();
    }
}
