package plyground.engine.host.remote;

import java.util.function.Supplier;
import plyground.api.Plugin;
import plyground.engine.host.wire.Bundle;
import plyground.engine.plugins.PluginInfo.Kind;

/** An outside plugin's class. As a catalogue's factory it makes nothing, since only a worker may create one. */
public record Code(Bundle bundle, Kind kind, String className) implements Supplier<Plugin> {
    @Override
    public Plugin get() {
        throw new IllegalStateException(className + " runs only in a worker. Ask the catalogue for an agent.");
    }
}
