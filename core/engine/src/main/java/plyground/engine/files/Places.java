package plyground.engine.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Where files are on the disk, and what they may be called there. */
public final class Places {
    /** A pattern for the names that Windows keeps for devices. It keeps them whatever extension follows. */
    public static final String DEVICE = "(?i:con|prn|aux|nul|com\\d|lpt\\d)";

    private Places() {}

    /** The path with its links followed and its letter case as on the disk, as far as it exists yet. */
    public static Path real(Path path) {
        Path whole = path.toAbsolutePath();
        try {
            return whole.toRealPath();
        } catch (IOException notThereYet) {
            Path folder = whole.getParent();
            return folder == null
                    ? whole
                    : real(folder).resolve(whole.getFileName()).normalize();
        }
    }

    /** Creates the folder that a file is to be in, unless that is there, or a link to one is. */
    public static void makeFolderFor(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
