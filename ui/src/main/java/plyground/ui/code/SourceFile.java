package plyground.ui.code;

import static plyground.ui.code.CodeFeature.TEXT;

import java.nio.file.Files;
import java.nio.file.Path;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.TextFiles;

/** A file that is being edited, and what it held when it was last read or written here. */
final class SourceFile {
    private static final int MAX_MEGABYTES = 2;

    final Path path;
    private String known;

    /** Reads the file, or throws a {@link BadInputException}. */
    SourceFile(Path path) {
        this.path = path;
        this.known = read();
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    /** The text with the line ends that an editor wants. */
    String text() {
        return known.replace("\r\n", "\n");
    }

    /** Whether another program has written the file since. */
    boolean changedElsewhere() {
        return Files.exists(path) && !read().equals(known);
    }

    void reread() {
        known = read();
    }

    /** Writes the text with the file's own line ends. It writes nothing, and answers false, over a change made elsewhere. */
    boolean save(String text) {
        if (changedElsewhere()) {
            return false;
        }
        String content = known.contains("\r\n") ? text.replace("\r\n", "\n").replace("\n", "\r\n") : text;
        AtomicFiles.writeString(path, content);
        known = content;
        return true;
    }

    /** Puts a text in a new file beside this one, under a name that is not compiled. */
    Path keepCopy(String text) {
        for (int number = 1; ; number++) {
            Path copy = path.resolveSibling(name() + "." + number + ".txt");
            if (!Files.exists(copy)) {
                AtomicFiles.writeString(copy, text);
                return copy;
            }
        }
    }

    private String read() {
        String text = TextFiles.read(path, MAX_MEGABYTES);
        if (text.indexOf('\uFFFD') >= 0) {
            // Saving it would lose the characters that could not be read.
            throw new BadInputException(TEXT.get("notUtf8", name()));
        }
        return text;
    }
}
