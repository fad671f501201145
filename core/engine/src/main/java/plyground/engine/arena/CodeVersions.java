package plyground.engine.arena;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import plyground.api.Game;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.PluginInfo;

/** Tells whether the code behind a result is still the same, so that games of different code are never mixed. */
final class CodeVersions {
    private static final String ROOT = "plyground/";
    private static final String PRODUCT = product();

    private CodeVersions() {}

    static String of(Lineup lineup) {
        Installed heuristic = lineup.heuristic();
        return lineup.strategy().version() + "/" + (heuristic == null ? "" : heuristic.version());
    }

    static String of(Catalog catalog, Game<?> game) {
        return PRODUCT + "/" + catalog.version(PluginInfo.Kind.GAME, game.id());
    }

    private static String product() {
        return Long.toHexString(CodeVersions.class
                .getClassLoader()
                .resources(ROOT)
                .mapToLong(CodeVersions::checksum)
                .sum());
    }

    /** A jar keeps checksums of its files. In a folder of classes, the times at which they were compiled serve. */
    private static long checksum(URL root) {
        try {
            if (root.openConnection() instanceof JarURLConnection jar) {
                return jar.getJarFile().stream()
                        .filter(entry -> entry.getName().startsWith(ROOT))
                        .mapToLong(ZipEntry::getCrc)
                        .sum();
            }
            try (Stream<Path> files = Files.walk(Path.of(root.toURI()))) {
                return files.mapToLong(file -> file.toFile().lastModified()).sum();
            }
        } catch (IOException | URISyntaxException unreadable) {
            throw new IllegalStateException("Cannot read Plyground's own code at " + root, unreadable);
        }
    }
}
