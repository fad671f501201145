package plyground.api.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a person can do in a scene.
 *
 * @param label what it does, in a few words
 * @param area where a click does it
 * @param keys the keys that do it, named as in {@code KeyEvent} without {@code VK_}: {@code UP}, {@code W},
 *     {@code ENTER}. {@code DRAG_UP}, {@code DRAG_RIGHT}, {@code DRAG_DOWN} and {@code DRAG_LEFT} are mouse drags
 * @param hover the draft to show while the pointer is over the area, if any
 */
public record Control(
        String label,
        Area area,
        List<String> keys,
        Action action,
        @Nullable String hover) {
    /** Copies the keys. */
    public Control {
        keys = List.copyOf(keys);
    }

    /** A control for a click in an area, or for any of the keys. */
    public static Control of(String label, Area area, Action action, String... keys) {
        return new Control(label, area, List.of(keys), action, null);
    }

    /** The same control, showing a draft while the pointer is over it. */
    public Control withHover(String draft) {
        return new Control(label, area, keys, action, draft);
    }
}
