package plyground.ui.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import plyground.engine.host.Origin;
import plyground.engine.host.load.Disk;
import plyground.engine.host.load.Problem;
import plyground.engine.plugins.PluginInfo;

/** The source files behind one catalogue. */
record Shelf(List<Source> sources) {
    /**
     * A source file, and the plugin that it is part of.
     *
     * @param inside its path inside that plugin
     */
    record Source(Path path, String inside, Origin origin) {
        String label() {
            return path.equals(origin.path()) ? inside : origin.name() + "/" + path.getFileName();
        }

        boolean isNamed(String name) {
            return inside.equals(name) || inside.endsWith("/" + name);
        }

        List<Problem> problems() {
            return origin.problems().stream()
                    .filter(problem -> isNamed(problem.file()))
                    .toList();
        }

        /** What has loaded, with the class that this file is named after first. */
        List<PluginInfo> plugins() {
            return origin.plugins().stream()
                    .filter(PluginInfo::loaded)
                    .sorted(Comparator.comparing(plugin -> !isNamed(plugin.id() + ".java")))
                    .toList();
        }

        List<String> refusals() {
            return origin.plugins().stream()
                    .flatMap(plugin -> Optional.ofNullable(plugin.error()).stream())
                    .toList();
        }
    }

    /** This reads folders, so keep it off the event thread. */
    static Shelf of(List<Origin> origins) {
        List<Source> sources = new ArrayList<>();
        for (Origin origin : origins) {
            Disk.filesOf(origin.path()).forEach((inside, path) -> {
                if (inside.toLowerCase(Locale.ROOT).endsWith(".java")) {
                    sources.add(new Source(path, inside, origin));
                }
            });
        }
        return new Shelf(sources);
    }

    Optional<Source> at(Path path) {
        return sources.stream().filter(source -> source.path.equals(path)).findFirst();
    }
}
