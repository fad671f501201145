package plyground.ui.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import plyground.api.BadInputException;
import plyground.engine.files.UserFolders;
import plyground.engine.host.PluginHost;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Request;

/** The mixin for {@code --plugins} and {@code --threads}. */
public final class PluginOptions {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--plugins", paramLabel = "DIR", description = "Take plugins from this folder, not from your own.")
    private @Nullable Path folder;

    @Option(names = "--threads", paramLabel = "N", description = "Use at most N threads. Default: one for each core.")
    private int threads = Request.allCores();

    /** The folder that was named, or else the user's own. */
    public Path folder() {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInputException("--plugins takes a folder, and " + folder + " is not one.");
        }
        return folder != null ? folder : UserFolders.plugins();
    }

    public int threads() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException("--threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        return threads;
    }

    /** Loads the plugins, does some work with them, and lets them go. */
    public <T> T withCatalog(Function<Catalog, T> work) {
        try (var host = new PluginHost(folder())) {
            return work.apply(host.reload());
        }
    }
}
