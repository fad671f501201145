package plyground.engine.session;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Something that happens, and those who want to hear of it. */
public final class Signal<T> {
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();

    public void listen(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    public void fire(T event) {
        listeners.forEach(listener -> listener.accept(event));
    }
}
