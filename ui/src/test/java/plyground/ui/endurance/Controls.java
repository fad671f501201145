package plyground.ui.endurance;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;

/** Picks a use of an ordinary control, or an answer to a dialog. Call it on the event thread. */
final class Controls {
    /** What quits, opens another program or a port, or asks for more memory than a test has. */
    private static final Pattern LEFT_ALONE =
            Pattern.compile("(menu\\.)?(quit|openPluginFolder|debugPlugins|train\\.preset.*"
                    + "|tests\\.report|grade\\.(edit|report|summary|folder))");

    /** Something to do on the event thread, which may not return until a dialog is answered. */
    record Use(String what, Runnable work) {}

    private final Random random;
    private final Path files;

    /** Every file that a dialog asks for is in the folder {@code files}. */
    Controls(Random random, Path files) {
        this.random = random;
        this.files = files;
    }

    <T> Optional<T> oneOf(List<T> choices) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(random.nextInt(choices.size())));
    }

    Optional<Use> anyOf(Stream<? extends Component> controls) {
        return oneOf(controls.filter(
                        control -> !LEFT_ALONE.matcher(Screen.nameOf(control)).matches())
                .flatMap(control -> use(control).stream())
                .toList());
    }

    Optional<Use> anyIn(Window window) {
        return anyOf(Screen.usable(window, JComponent.class).stream().filter(Controls::standsAlone));
    }

    Use answer(Dialog dialog) {
        Optional<JFileChooser> chooser = oneOf(Screen.usable(dialog, JFileChooser.class));
        Optional<Use> answer = chooser.isPresent() ? chooser.map(this::chooseFile) : anyIn(dialog);
        return answer.filter(_ -> random.nextInt(6) > 0).orElse(dismiss(dialog));
    }

    static Use dismiss(Window window) {
        return new Use(
                "close " + (window instanceof Dialog dialog ? dialog.getTitle() : window.getName()),
                () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
    }

    private Use chooseFile(JFileChooser chooser) {
        boolean saving = chooser.getDialogType() == JFileChooser.SAVE_DIALOG;
        List<File> fitting = existing().stream()
                .filter(file ->
                        file.isFile() ? chooser.isFileSelectionEnabled() : chooser.isDirectorySelectionEnabled())
                .filter(file -> !saving && chooser.accept(file))
                .toList();
        File file =
                oneOf(fitting).orElse(files.resolve("file" + random.nextInt(4)).toFile());
        return new Use(chooser.getDialogTitle() + ": " + file.getName(), () -> {
            oneOf(List.of(chooser.getChoosableFileFilters()))
                    .filter(_ -> saving)
                    .ifPresent(chooser::setFileFilter);
            chooser.setSelectedFile(file);
            chooser.approveSelection();
        });
    }

    private List<File> existing() {
        try (Stream<Path> paths = Files.walk(files, 2)) {
            return paths.sorted().map(Path::toFile).toList();
        } catch (IOException | UncheckedIOException beingReplaced) {
            return List.of();
        }
    }

    private Optional<Use> use(Component control) {
        String name = Screen.nameOf(control);
        double share = random.nextDouble();
        Use use = null;
        if (control instanceof AbstractButton button) {
            use = new Use(name, () -> button.doClick(0));
        } else if (control instanceof JComboBox<?> box && box.getItemCount() > 0) {
            int index = (int) (share * box.getItemCount());
            use = new Use(name + " #" + index, () -> box.setSelectedIndex(index));
        } else if (control instanceof JSlider slider) {
            int value = slider.getMinimum() + (int) (share * (slider.getMaximum() - slider.getMinimum() + 1));
            use = new Use(name + " = " + value, () -> slider.setValue(value));
        } else if (control instanceof JSpinner spinner) {
            use = new Use(
                    name + (share < 0.5 ? " up" : " down"),
                    () -> Optional.ofNullable(share < 0.5 ? spinner.getNextValue() : spinner.getPreviousValue())
                            .ifPresent(spinner::setValue));
        } else if (control instanceof JTabbedPane tabs && tabs.getTabCount() > 0) {
            use = new Use(name + " tab", () -> tabs.setSelectedIndex((int) (share * tabs.getTabCount())));
        } else if (control instanceof JList<?> list && list.getModel().getSize() > 0) {
            use = new Use(
                    name + " row",
                    () -> list.setSelectedIndex((int) (share * list.getModel().getSize())));
        } else if (control instanceof JTable table && table.getRowCount() > 0) {
            use = new Use(
                    name + " row", () -> table.changeSelection((int) (share * table.getRowCount()), 0, false, false));
        }
        return Optional.ofNullable(use);
    }

    /** Whether this is no part of another control, as a scroll bar's arrow is. */
    private static boolean standsAlone(JComponent control) {
        Component parent = control.getParent();
        return !(parent instanceof JComboBox || parent instanceof JScrollBar || parent instanceof JSpinner);
    }
}
