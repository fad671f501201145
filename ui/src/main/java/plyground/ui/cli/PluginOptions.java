package plyground.ui.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import plyground.api.BadInputException;
import plyground.api.explain.Lazy;
import plyground.engine.files.Preferences;
import plyground.engine.files.UserFolders;
import plyground.engine.host.PluginHost;
import plyground.engine.host.Trust;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Request;

/** The mixin for {@code --plugins} and {@code --threads}. */
final class PluginOptions {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--plugins", paramLabel = "DIR", description = "Take plugins from this folder, not from your own.")
    private @Nullable Path folder;

    @Option(names = "--threads", paramLabel = "N", description = "Use at most N threads. Default: one for each core.")
    private int threads = Request.allCores();

    @Option(
            names = "--trust",
            paramLabel = "NAME",
            description = "Let the plugin in this file or folder use files, the network and all else.")
    private List<String> trusted = new ArrayList<>();

    @Option(
            names = "--debug-port",
            paramLabel = "PORT",
            description = "Let a debugger attach to plugins on this port of 127.0.0.1.")
    private int debugPort;

    /** Read only if there is a plugin to ask about. */
    private final Supplier<Preferences> preferences = Lazy.of(Preferences::load);

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** The folder that was named, or else the user's own. */
    Path folder() {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInputException("--plugins takes a folder, and " + folder + " is not one.");
        }
        return folder != null ? folder : UserFolders.plugins();
    }

    int threads() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException("--threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        return threads;
    }

    /** Loads the plugins, does some work with them, and lets them go. */
    <T> T withCatalog(Function<Catalog, T> work) {
        try (var host = new PluginHost(folder())) {
            return work.apply(load(host));
        }
    }

    /** The same, for work that has no result. */
    void useCatalog(Consumer<Catalog> work) {
        try (var host = new PluginHost(folder())) {
            work.accept(load(host));
        }
    }

    /** Loads a host's plugins with these options, and with their printing going to standard error. */
    Catalog load(PluginHost host) {
        PrintWriter err = Objects.requireNonNull(command).commandLine().getErr();
        host.printed().listen(printed -> {
            if (!printed.isFault()) {
                err.print(printed.text());
                err.flush();
            }
        });
        host.trust(Trust.named(trusted)
                .or(path -> Trust.storedIn(preferences.get()).test(path)));
        host.setDebugPort(debugPort);
        return host.reload();
    }
}
