package plyground.engine.plugins;

import org.jspecify.annotations.Nullable;

/** A plugin failed while it ran. The message names the plugin, the cause and, where it is known, the line. */
public class PluginFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public PluginFault(String message) {
        super(message);
    }

    public PluginFault(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
