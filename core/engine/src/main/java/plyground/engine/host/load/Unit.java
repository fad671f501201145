package plyground.engine.host.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The content of one source file, folder of sources or jar.
 *
 * @param files the content of each path, with forward slashes
 */
public record Unit(String name, boolean isJar, NavigableMap<String, byte[]> files, String digest) {
    static Unit of(String name, boolean isJar, NavigableMap<String, byte[]> files) {
        return new Unit(name, isJar, files, digest(name, files));
    }

    /** The text of each source file, by path. */
    public NavigableMap<String, String> sources() {
        NavigableMap<String, String> sources = new TreeMap<>();
        files.forEach((path, content) -> {
            if (isSource(path)) {
                sources.put(path, new String(content, UTF_8).replace("\uFEFF", ""));
            }
        });
        return sources;
    }

    static boolean isSource(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    /** The last name of a path. */
    static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The last name of a path, without its extension. */
    public static String stem(String path) {
        return fileName(path).replaceFirst("(?i)\\.(java|jar|class)$", "");
    }

    static String digest(String name, Map<String, byte[]> files) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(name.getBytes(UTF_8));
            new TreeMap<>(files).forEach((path, content) -> {
                digest.update(("\0" + path + "\0").getBytes(UTF_8));
                digest.update(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(content.length)
                        .array());
                digest.update(content);
            });
            return HexFormat.of().formatHex(digest.digest(), 0, 20);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java platform has SHA-256", impossible);
        }
    }
}
