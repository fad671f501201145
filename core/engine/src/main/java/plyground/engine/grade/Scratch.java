package plyground.engine.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import plyground.engine.files.FileProblems;

/** A temporary folder that goes, with all that is in it, when it is closed. */
final class Scratch implements AutoCloseable {
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("plyground-grade");
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), failure);
        }
    }

    Path folder() {
        return folder;
    }

    @Override
    public void close() {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException | UncheckedIOException stillInUse) {
            // A virus scanner may hold a file. The system clears its temporary folder, and the marks matter more.
        }
    }
}
