package plyground.engine.plugins;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.api.Plugin;
import plyground.api.Preset;
import plyground.api.Settings;
import plyground.api.Strategy;
import plyground.engine.train.Shelf;
import plyground.engine.train.TrainedHeuristics;

/**
 * A plugin in the {@link Catalog}, and how to get a fresh instance of it.
 *
 * @param preset the preset that it stands for, if any; the factory then makes the preset's base
 * @param version differs whenever its code or data does; empty for what only changes with the product
 */
public record Installed(
        PluginInfo info,
        Supplier<? extends Plugin> factory,
        @Nullable Preset<?> preset,
        String version) {
    public Installed(PluginInfo info, Supplier<? extends Plugin> factory) {
        this(info, factory, "");
    }

    public Installed(PluginInfo info, Supplier<? extends Plugin> factory, String version) {
        this(info, factory, null, version);
    }

    /** The plugins that ship with the product, and the heuristics that the user has trained with them. */
    public static List<Installed> builtIn() {
        List<Installed> plugins = Stream.of(Game.class, Strategy.class, Heuristic.class)
                .flatMap(service -> ServiceLoader.load(service, Installed.class.getClassLoader()).stream())
                .map(provider -> new Installed(PluginInfo.of(provider.get(), PluginInfo.BUILT_IN), provider))
                .toList();
        List<Installed> all = new ArrayList<>(plugins);
        for (Preset<?> preset : ServiceLoader.load(Preset.class, Installed.class.getClassLoader())) {
            all.add(of(preset, plugins));
        }
        all.addAll(TrainedHeuristics.on(Shelf.ofUser(), plugins));
        return List.copyOf(all);
    }

    /** A preset as a strategy, whose base is among {@code plugins}. */
    static Installed of(Preset<?> preset, List<Installed> plugins) {
        Installed base = plugins.stream()
                .filter(plugin -> plugin.info.kind() == PluginInfo.Kind.STRATEGY)
                .filter(plugin -> plugin.info.id().equals(preset.base()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(preset.id() + " needs the strategy " + preset.base()));
        return new Installed(PluginInfo.of(preset, base.info), base.factory, preset, base.version);
    }

    /** The settings that the user gave, and the preset's for the rest. */
    Settings complete(Settings given) {
        if (preset == null) {
            return given;
        }
        Map<String, String> settings = new LinkedHashMap<>(preset.settings(given));
        settings.putAll(given.given());
        return Settings.of(info.parameters(), settings);
    }
}
