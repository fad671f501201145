package plyground.engine.host.wire;

import plyground.engine.plugins.PluginInfo.Kind;

/**
 * Where a worker finds one plugin.
 *
 * @param bundle its place among the loaded bundles, or {@link #BUILT_IN}
 * @param name its class; or the id of a built-in plugin that is not a service provider, such as a trained heuristic
 */
public record Part(int bundle, Kind kind, String name) {
    public static final int BUILT_IN = -1;

    public boolean isOutside() {
        return bundle != BUILT_IN;
    }
}
