package plyground.ui.export;

import java.awt.Image;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import plyground.engine.files.AtomicFiles;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Latest;
import plyground.ui.widgets.Text;

/** Saves and copies handouts from the window. They are drawn and written off the event thread. */
public final class Handouts {
    private static final Text TEXT = Text.of(Handouts.class);
    private static final String FOLDER = "export.folder";

    private final Workbench workbench;

    public Handouts(Workbench workbench) {
        this.workbench = workbench;
    }

    /** Asks for a file, suggesting {@code name}, and writes a picture to it. */
    public void save(String name, Drawing drawing) {
        save(name, List.of(Format.SVG, Format.PNG, Format.TEX), format -> format.write(drawing));
    }

    /** Asks for a file, suggesting {@code name}, and writes a tree to it. */
    public void save(String name, TreeHandout tree) {
        save(name, List.of(Format.values()), format -> format.write(tree));
    }

    /** Puts a picture on the clipboard. */
    public void copy(Drawing drawing) {
        new Latest().run(cancelled -> new Clip(Png.image(drawing)), this::put, this::refuse);
    }

    private void put(Clip clip) {
        try {
            workbench.frame().getToolkit().getSystemClipboard().setContents(clip, null);
            workbench.setStatus(TEXT.get("copied"));
        } catch (IllegalStateException busy) {
            refuse(TEXT.get("clipboardBusy"));
        }
    }

    private void save(String name, List<Format> formats, Function<Format, byte[]> content) {
        choose(name, formats).filter(this::mayWrite).ifPresent(file -> {
            workbench.preferences().put(FOLDER, String.valueOf(file.getParent()));
            // A worker of its own, so that a later export cannot cancel this one.
            new Latest()
                    .run(
                            cancelled -> {
                                AtomicFiles.write(
                                        file, content.apply(Format.of(file).orElseThrow()));
                                return TEXT.get("saved", file);
                            },
                            workbench::setStatus,
                            this::refuse);
        });
    }

    /** A name that ends in a format's extension gets that format, and any other the one that is picked. */
    private Optional<Path> choose(String name, List<Format> formats) {
        JFileChooser chooser =
                new JFileChooser(workbench.preferences().get(FOLDER).orElse(null));
        chooser.setDialogTitle(TEXT.get("title"));
        chooser.setAcceptAllFileFilterUsed(false);
        formats.forEach(format -> chooser.addChoosableFileFilter(
                new FileNameExtensionFilter(TEXT.get("format." + format), format.extension())));
        chooser.setSelectedFile(new File(name));
        if (chooser.showSaveDialog(workbench.frame()) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path typed = chooser.getSelectedFile().toPath().toAbsolutePath();
        String extension = ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0];
        return Optional.of(
                Format.of(typed).isPresent() ? typed : typed.resolveSibling(typed.getFileName() + "." + extension));
    }

    private boolean mayWrite(Path file) {
        return !Files.exists(file)
                || JOptionPane.showConfirmDialog(
                                workbench.frame(),
                                Dialogs.wrapped(TEXT.get("replace", file.getFileName())),
                                TEXT.get("title"),
                                JOptionPane.YES_NO_OPTION)
                        == JOptionPane.YES_OPTION;
    }

    private void refuse(String why) {
        Dialogs.refuse(workbench.frame(), TEXT.get("title"), why);
    }

    private record Clip(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}
