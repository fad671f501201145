package plyground.engine.files;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Optional;
import net.harawata.appdirs.AppDirsFactory;

/**
 * The folders that hold a user's files: the system's usual ones, unless the property {@code plyground.home}, the
 * variable {@code PLYGROUND_HOME} or a {@code plyground-data} folder beside the jar gathers them all in one. None is
 * created by asking for it.
 */
public final class UserFolders {
    private static final String APPLICATION = "Plyground";
    private static final String PORTABLE = "plyground-data";

    private UserFolders() {}

    /** For preferences. */
    public static Path settings() {
        return home().map(home -> home.resolve("settings"))
                .orElseGet(() -> Path.of(AppDirsFactory.getInstance().getUserConfigDir(APPLICATION, null, null)));
    }

    /** For the user's own plugins. */
    public static Path plugins() {
        return base().resolve("plugins");
    }

    /** For what the user makes and would miss, such as trained weights. */
    public static Path data() {
        return base().resolve("data");
    }

    /** For the continuous copies of open games. */
    public static Path recovery() {
        return base().resolve("recovery");
    }

    /** For what can be made again. */
    public static Path cache() {
        return home().map(home -> home.resolve("cache"))
                .orElseGet(() -> Path.of(AppDirsFactory.getInstance().getUserCacheDir(APPLICATION, null, null)));
    }

    private static Path base() {
        return home().orElseGet(() -> Path.of(AppDirsFactory.getInstance().getUserDataDir(APPLICATION, null, null)));
    }

    private static Optional<Path> home() {
        return pathIn(System.getProperty("plyground.home", ""))
                .or(() -> pathIn(System.getenv().getOrDefault("PLYGROUND_HOME", "")))
                .or(UserFolders::portable);
    }

    private static Optional<Path> pathIn(String setting) {
        return setting.isBlank()
                ? Optional.empty()
                : Optional.of(Path.of(setting).toAbsolutePath());
    }

    private static Optional<Path> portable() {
        CodeSource code = UserFolders.class.getProtectionDomain().getCodeSource();
        try {
            return code == null
                    ? Optional.empty()
                    : Optional.of(Path.of(code.getLocation().toURI()).resolveSibling(PORTABLE))
                            .filter(Files::isDirectory);
        } catch (URISyntaxException | IllegalArgumentException notOnDisk) {
            return Optional.empty();
        }
    }
}
