package plyground.engine.arena;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import plyground.api.Game;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.PluginInfo;

/** Tells whether the code behind a result is still the same, so that games of different code are never mixed. */
final class CodeVersions {
    private static final String PRODUCT = product();

    private CodeVersions() {}

    static String of(Lineup lineup) {
        Installed heuristic = lineup.heuristic();
        return lineup.strategy().version() + "/" + (heuristic == null ? "" : heuristic.version());
    }

    static String of(Catalog catalog, Game<?> game) {
        return PRODUCT + "/" + catalog.version(PluginInfo.Kind.GAME, game.id());
    }

    /** The checksums that the jar keeps of our files are the same in every build of the same source. */
    private static String product() {
        CodeSource code = CodeVersions.class.getProtectionDomain().getCodeSource();
        try (var jar = new ZipFile(new File(code.getLocation().toURI()))) {
            return Long.toHexString(jar.stream()
                    .filter(entry -> entry.getName().startsWith("plyground/"))
                    .mapToLong(ZipEntry::getCrc)
                    .sum());
        } catch (IOException | URISyntaxException notInAJar) {
            return "development";
        }
    }
}
