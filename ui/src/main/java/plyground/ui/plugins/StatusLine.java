package plyground.ui.plugins;

import static plyground.ui.plugins.PluginsFeature.TEXT;

import java.util.ArrayList;
import java.util.List;
import plyground.engine.host.Origin;
import plyground.engine.plugins.PluginInfo;

/** The status bar's words on the plugin folder, such as {@code 3 plugins loaded · MyExpectimax.java reloaded}. */
final class StatusLine {
    private StatusLine() {}

    static String of(List<Origin> before, List<Origin> now, int debugPort) {
        List<String> parts = new ArrayList<>();
        long loaded = now.stream()
                .flatMap(origin -> origin.plugins().stream())
                .filter(PluginInfo::loaded)
                .count();
        if (!now.isEmpty()) {
            parts.add(loaded == 1 ? TEXT.get("status.one") : TEXT.get("status.many", loaded));
        }
        now.stream()
                .filter(origin -> !before.isEmpty() && before.stream().noneMatch(old -> isSameVersion(old, origin)))
                .findFirst()
                .or(() -> now.stream().filter(origin -> !origin.isSound()).findFirst())
                .ifPresent(origin -> parts.add(TEXT.get(newsOf(origin, before), origin.name())));
        if (debugPort != 0) {
            parts.add(TEXT.get("status.debug", debugPort));
        }
        return String.join(" · ", parts);
    }

    private static boolean isSameVersion(Origin one, Origin other) {
        return one.name().equals(other.name()) && one.version().equals(other.version());
    }

    private static String newsOf(Origin origin, List<Origin> before) {
        if (!origin.isSound()) {
            return "status.failed";
        }
        return before.stream().anyMatch(old -> old.name().equals(origin.name())) ? "status.reloaded" : "status.added";
    }
}
