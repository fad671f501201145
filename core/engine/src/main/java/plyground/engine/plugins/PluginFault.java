package plyground.engine.plugins;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.api.explain.Node.SourceLine;

/** A plugin failed while it ran. The message names the plugin, the cause and, where it is known, the line. */
public class PluginFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable SourceLine line;

    public PluginFault(String message) {
        this(message, null, null);
    }

    public PluginFault(String message, @Nullable Throwable cause) {
        this(message, cause, null);
    }

    public PluginFault(String message, @Nullable Throwable cause, @Nullable SourceLine line) {
        super(message, cause);
        this.line = line;
    }

    /** The line of the plugin's own code that is to blame. */
    public Optional<SourceLine> line() {
        return Optional.ofNullable(line);
    }
}
