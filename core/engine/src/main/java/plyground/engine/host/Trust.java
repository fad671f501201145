package plyground.engine.host;

import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import plyground.engine.files.Preferences;
import plyground.engine.host.load.Disk;
import plyground.engine.host.load.Unit;

/** Which files and folders are spared the allow-list. They still run in a worker, under its limits. */
public final class Trust {
    private static final String KEY = "plugins.trusted.";

    private Trust() {}

    /** Those that the user has trusted for good. Trust goes with the whole path, so no namesake elsewhere gains it. */
    public static Predicate<Path> storedIn(Preferences preferences) {
        return path -> preferences.get(key(path)).isPresent();
    }

    public static void store(Preferences preferences, Path plugin, boolean trusted) {
        if (trusted) {
            preferences.put(key(plugin), "true");
        } else {
            preferences.remove(key(plugin));
        }
    }

    /** Those with one of these names, with or without the extension. */
    public static Predicate<Path> named(Collection<String> names) {
        return path -> names.contains(Disk.nameOf(path)) || names.contains(Unit.stem(Disk.nameOf(path)));
    }

    private static String key(Path plugin) {
        return KEY + plugin.toAbsolutePath().normalize();
    }
}
