package plyground.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import plyground.api.BadInputException;

/** Reads a user's text file, with a limit on its size. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** The UTF-8 text of a file of at most {@code megabytes}, or a {@link BadInputException} that says why not. */
    public static String read(Path file, int megabytes) {
        int limit = megabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException(file + " is larger than the limit of " + megabytes + " MB.");
            }
            String text = new String(bytes, StandardCharsets.UTF_8);
            if (text.indexOf('\0') >= 0) {
                throw new BadInputException(file + " is not UTF-8 text. If it is text, save it as UTF-8.");
            }
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }
}
