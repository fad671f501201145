package plyground.engine.grade.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/**
 * A file in a folder or an archive. Its path is only ever text, so no name can reach the disk.
 *
 * @param path with forward slashes; an empty folder's ends in one
 * @param size as the archive declares it, which may be a lie
 */
record Item(String path, long size, Content content) {
    private static final Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini");

    /** Opens the file. */
    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    /** Whether a name is one that a system or a tool made up, such as {@code .git}. */
    static boolean isLitter(String name) {
        return name.startsWith(".") || LITTER.contains(name.toLowerCase(Locale.ROOT));
    }

    boolean isInLitter() {
        return Arrays.stream(path.split("/", -1)).anyMatch(Item::isLitter);
    }

    Item at(String otherPath) {
        return new Item(otherPath, size, content);
    }

    /** The first name of the path. */
    String top() {
        return isAtTop() ? path : path.substring(0, path.indexOf('/'));
    }

    boolean isAtTop() {
        return !path.contains("/");
    }

    /** The same file as seen from inside its {@link #top} folder. */
    Item belowTop() {
        return at(path.substring(path.indexOf('/') + 1));
    }

    /** The path up to and including its last slash. */
    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    String name() {
        return path.substring(folder().length());
    }

    /** Whether the name ends in one of these, in any letter case. */
    boolean endsIn(String... endings) {
        return Arrays.stream(endings).anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }

    boolean mayHoldCode() {
        return endsIn(".java", ".jar", ".zip");
    }
}
