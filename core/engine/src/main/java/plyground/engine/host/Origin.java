package plyground.engine.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import plyground.engine.host.load.Disk;
import plyground.engine.host.load.Problem;
import plyground.engine.plugins.PluginInfo;

/**
 * A file or folder in the plugin folder, and how its loading went.
 *
 * @param plugins what it has put in the catalogue, loaded or not; none, if it only holds classes for others to use
 * @param problems the lines that did not compile, or were refused
 * @param setback why its newest version is not in use, while an earlier one still is
 * @param wantsTrust whether it asks for something that only a trusted plugin may have
 * @param version differs whenever its files do
 */
public record Origin(
        Path path,
        List<PluginInfo> plugins,
        List<Problem> problems,
        Optional<String> setback,
        boolean trusted,
        boolean wantsTrust,
        String version) {
    /** The name of its file or folder, as {@link PluginInfo#origin} gives it. */
    public String name() {
        return Disk.nameOf(path);
    }

    Origin with(List<PluginInfo> installed) {
        return new Origin(path, List.copyOf(installed), List.copyOf(problems), setback, trusted, wantsTrust, version);
    }

    /** Whether all of its newest version has loaded. */
    public boolean isSound() {
        return setback.isEmpty() && plugins.stream().allMatch(PluginInfo::loaded);
    }

    /** Where one of its files is, given the path that a problem has or the name that a stack trace has. */
    public Optional<Path> file(String name) {
        var files = Disk.filesOf(path);
        return Optional.ofNullable(files.get(name))
                .or(() -> files.keySet().stream()
                        .filter(inside -> inside.endsWith("/" + name))
                        .findFirst()
                        .map(files::get));
    }
}
