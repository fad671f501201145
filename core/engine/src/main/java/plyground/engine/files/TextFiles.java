package plyground.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import plyground.api.BadInputException;

/** Reads text: a user's, with a limit on its size, or the product's own. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** The UTF-8 text of a file of at most {@code megabytes}, or a {@link BadInputException} that says why not. */
    public static String read(Path file, int megabytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), megabytes);
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    /** The same for a stream, which messages call {@code name}. */
    public static String read(InputStream in, String name, int megabytes) throws IOException {
        int limit = megabytes << 20;
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new BadInputException(name + " is larger than the limit of " + megabytes + " MB.");
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException(name + " is not UTF-8 text. If it is text, save it as UTF-8.");
        }
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** A text that ships beside a class, with Unix line ends wherever it was built. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
