package plyground.ui.widgets;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import plyground.engine.files.Preferences;

/**
 * Asks the user for a file.
 *
 * @param folderKey the preference that keeps the folder last used
 */
public record FileDialog(Component parent, String title, Preferences preferences, String folderKey) {
    private static final Text TEXT = Text.of(FileDialog.class);

    public Optional<Path> open(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = chooser(kinds);
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chosenIn(chooser))
                : Optional.empty();
    }

    public List<Path> openSeveral(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = chooser(kinds);
        chooser.setMultiSelectionEnabled(true);
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        Path first = chosenIn(chooser);
        return Stream.of(chooser.getSelectedFiles())
                .map(file -> first.resolveSibling(file.toPath()))
                .toList();
    }

    /** A folder, which need not be there yet. */
    public Optional<Path> folder(boolean orFile) {
        JFileChooser chooser = chooser(List.of());
        chooser.setFileSelectionMode(orFile ? JFileChooser.FILES_AND_DIRECTORIES : JFileChooser.DIRECTORIES_ONLY);
        return chooser.showDialog(parent, TEXT.get("choose")) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chosenIn(chooser))
                : Optional.empty();
    }

    /** A name with none of the kinds' extensions gets that of the kind picked. It asks before replacing a file. */
    public Optional<Path> save(String name, List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = chooser(kinds);
        chooser.setAcceptAllFileFilterUsed(false);
        chooser.setSelectedFile(new File(name));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path typed = chosenIn(chooser);
        String extension = ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0];
        boolean complete = kinds.stream().anyMatch(kind -> kind.accept(typed.toFile()));
        return Optional.of(complete ? typed : typed.resolveSibling(typed.getFileName() + "." + extension))
                .filter(this::mayWrite);
    }

    private JFileChooser chooser(List<FileNameExtensionFilter> kinds) {
        var chooser = new JFileChooser(preferences.get(folderKey).orElse(null));
        chooser.setDialogTitle(title);
        kinds.forEach(chooser::addChoosableFileFilter);
        kinds.stream().findFirst().ifPresent(chooser::setFileFilter);
        return chooser;
    }

    private Path chosenIn(JFileChooser chooser) {
        Path file = chooser.getSelectedFile().toPath().toAbsolutePath();
        preferences.put(folderKey, String.valueOf(file.getParent()));
        return file;
    }

    private boolean mayWrite(Path file) {
        return !Files.exists(file) || Dialogs.agree(parent, title, TEXT.get("replace", file.getFileName()));
    }
}
