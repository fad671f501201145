package plyground.ui.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import plyground.engine.grade.Assignment;
import plyground.engine.grade.ClassBundle;
import plyground.engine.grade.Parcel;
import plyground.engine.host.PluginHost;

/** Makes the one zip for a class. */
@Command(name = "bundle")
final class BundleCommand implements Runnable {
    @Option(names = "--out", paramLabel = "ZIP", required = true)
    private Path out = Path.of("");

    @Option(names = "--assignment", paramLabel = "FILE")
    private @Nullable Path assignment;

    @Option(names = "--include", paramLabel = "PLUGIN")
    private List<Path> included = new ArrayList<>();

    @Option(names = "--lesson", paramLabel = "FILE", arity = "1..*")
    private List<Path> lessons = new ArrayList<>();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        Parcel.checkName(out);
        ClassBundle bundle = new ClassBundle(
                included.stream().map(this::find).toList(),
                lessons,
                Optional.ofNullable(assignment).map(Assignment::read));
        try (PluginHost host = new PluginHost(plugins.folder())) {
            plugins.load(host);
            bundle.write(host, Parcel.runningJar(), out);
        }
        output.wrote(out, ", for the class.");
    }

    private Path find(Path plugin) {
        return (Files.exists(plugin) ? plugin : plugins.folder().resolve(plugin))
                .toAbsolutePath()
                .normalize();
    }
}
