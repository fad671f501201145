package plyground.engine.plugins;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.api.Plugin;
import plyground.api.Strategy;

/** A plugin in the {@link Catalog}, and how to get a fresh instance of it. */
public record Installed(PluginInfo info, Supplier<? extends Plugin> factory) {
    /** The plugins that ship with the product. */
    public static List<Installed> builtIn() {
        return Stream.of(Game.class, Strategy.class, Heuristic.class)
                .flatMap(service -> ServiceLoader.load(service, Installed.class.getClassLoader()).stream())
                .map(provider -> new Installed(PluginInfo.of(provider.get(), PluginInfo.BUILT_IN), provider))
                .toList();
    }
}
