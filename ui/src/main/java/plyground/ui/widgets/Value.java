package plyground.ui.widgets;

import java.util.function.Consumer;
import plyground.engine.session.Signal;

/** A value that tells its listeners when it changes. */
public final class Value<T> {
    private final Signal<T> changes = new Signal<>();
    private T value;

    public Value(T initial) {
        value = initial;
    }

    public T get() {
        return value;
    }

    public void set(T changed) {
        if (!changed.equals(value)) {
            value = changed;
            changes.fire(changed);
        }
    }

    public void listen(Consumer<? super T> listener) {
        changes.listen(listener);
    }
}
