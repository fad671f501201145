package plyground.engine.host.worker;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of a plugin's classes, as they were when each class had been initialised. One game must not leave
 * anything for the next, or results would depend on which worker played which games. Loading the classes again ensures
 * that, but throws their compiled code away, so it is kept for plugins whose fields cannot simply be put back.
 */
final class Statics {
    private record Original(Field field, @Nullable Object value, OptionalLong fingerprint) {
        @SuppressWarnings("ReferenceEquality") // A plugin's own equals must not run here.
        boolean isStill(@Nullable Object now) {
            return field.getType().isPrimitive() ? Objects.equals(value, now) : value == now;
        }
    }

    private final List<Original> originals = new CopyOnWriteArrayList<>();
    private volatile boolean beyondRepair;

    void remember(Class<?> type) {
        try {
            // If this initialiser has set another class's field, or has read one that play had changed, it must run
            // again.
            for (Original original : originals) {

                beyondRepair |= !original.isStill(original.field.get(null));
            }
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    Object value = field.get(null);
                    originals.add(new Original(field, value, Fingerprint.of(value)));
                }
            }
        } catch (IllegalAccessException | LinkageError cannotRead) {
            beyondRepair = true;
        }
    }

    /** Gives each field its first value again, and answers whether all is now as it was. */
    boolean restore() {
        try {
            for (Original original : originals) {
                if (original.fingerprint.isEmpty() || !original.fingerprint.equals(Fingerprint.of(original.value))) {
                    return false;
                }
                if (!Modifier.isFinal(original.field.getModifiers())) {
                    original.field.set(null, original.value);
                }
            }
            return !beyondRepair;
        } catch (IllegalAccessException cannotWrite) {
            return false;
        }
    }
}
