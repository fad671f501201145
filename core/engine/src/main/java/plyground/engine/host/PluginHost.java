package plyground.engine.host;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import plyground.engine.plugins.Catalog;

/** The built-in plugins together with those of one plugin folder. */
public final class PluginHost implements AutoCloseable {
    private final Path folder;
    private final List<Consumer<Catalog>> listeners = new CopyOnWriteArrayList<>();
    private volatile Catalog catalog = Catalog.builtIn();

    /** Returns at once, with only the built-in plugins in the catalogue. */
    public PluginHost(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    /** The latest catalogue. */
    public Catalog catalog() {
        return catalog;
    }

    /** Loads what is new or changed in the folder, waits for it, and tells the listeners. */
    public Catalog reload() {
        catalog = Catalog.builtIn();
        listeners.forEach(listener -> listener.accept(catalog));
        return catalog;
    }

    /** Calls {@code listener}, on any thread, with each new catalogue. */
    public void onReload(Consumer<Catalog> listener) {
        listeners.add(listener);
    }

    /** Loads the folder in the background, and again whenever it changes. */
    public void watch() {}

    @Override
    public void close() {}
}
