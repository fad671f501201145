package plyground.engine.host.worker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.api.Plugin;
import plyground.engine.host.wire.Bundle;
import plyground.engine.host.wire.Part;
import plyground.engine.plugins.Installed;

/** The plugins that this worker can create: those that are built in, and those of its bundles. */
final class Plugins {
    /** A plugin can pin its classes in ways that are not seen here, so a worker does not go on loading for ever. */
    private static final int MAX_LOADERS = 250;

    private final Map<Part, Supplier<? extends Plugin>> providers = new HashMap<>();
    private final List<BundleLoader> loaders = new ArrayList<>();
    private int loadersMade;

    void load(List<Bundle> bundles) {
        loaders.clear();
        providers.clear();
        bundles.forEach(bundle -> loaders.add(newLoader(bundle)));
    }

    Plugin create(Part part) {
        Class<? extends Plugin> service = part.kind().service();
        if (part.isOutside()) {
            return loaders.get(part.bundle()).provide(service, part.name());
        }
        return Objects.requireNonNullElseGet(providers.computeIfAbsent(part, Plugins::provider), () -> listed(part))
                .get();
    }

    /** Finding one provider creates none of the others, which keeps a worker's start short. */
    private static @Nullable Supplier<? extends Plugin> provider(Part part) {
        return ServiceLoader.load(part.kind().service(), Plugins.class.getClassLoader()).stream()
                .filter(provider -> provider.type().getName().equals(part.name()))
                .findFirst()
                .orElse(null);
    }

    private Supplier<? extends Plugin> listed(Part part) {
        Supplier<? extends Plugin> factory = Installed.builtIn().stream()
                .filter(entry ->
                        entry.info().kind() == part.kind() && entry.info().id().equals(part.name()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(part.name() + " is no longer installed."))
                .factory();
        providers.put(part, factory);
        return factory;
    }

    /** The bundle of an outside plugin. */
    Bundle bundleOf(Part part) {
        return loaders.get(part.bundle()).bundle();
    }

    /** Leaves the classes as if they had never run. */
    void reset() {
        loaders.replaceAll(loader -> loader.statics().restore() ? loader : newLoader(loader.bundle()));
    }

    boolean isWornOut() {
        return loadersMade > MAX_LOADERS;
    }

    private BundleLoader newLoader(Bundle bundle) {
        loadersMade++;
        return new BundleLoader(bundle);
    }
}
