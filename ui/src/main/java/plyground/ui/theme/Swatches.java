package plyground.ui.theme;

import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.UIDefaults;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;

/** The colours of one theme, read once so that painting looks nothing up by name. */
final class Swatches {
    static final int SERIES = 6;

    private static final Role[] ROLES = Role.values();

    private final Color[] inks = new Color[2 * (ROLES.length + Ink.LEVELS)];
    private final Map<String, Color> named = new HashMap<>();

    Swatches(UIDefaults defaults) {
        for (int slot = 0; slot < ROLES.length + Ink.LEVELS; slot++) {
            String key = slot < ROLES.length ? "Role." + ROLES[slot] : "Level." + (slot - ROLES.length + 1);
            inks[2 * slot] = read(defaults, key);
            inks[2 * slot + 1] = read(defaults, key + ".on");
        }
        List.of("Palette.canvas", "Palette.selection", "Palette.inset", "Palette.highlight")
                .forEach(key -> named.put(key, read(defaults, key)));
        IntStream.range(0, SERIES).forEach(i -> named.put("Series." + i, read(defaults, "Series." + i)));
    }

    @SuppressWarnings("EnumOrdinal") // Only an index into this object's own array.
    Color of(Ink ink) {
        int slot = ink.role() == Role.LEVEL
                ? ROLES.length + Ink.level(ink.level()).level() - 1
                : ink.role().ordinal();
        Color solid = inks[2 * slot + (ink.on() ? 1 : 0)];
        if (ink.opacity() >= 1) {
            return solid;
        }
        int alpha = (int) Math.round(255 * Math.max(0, ink.opacity()));
        return new Color(solid.getRed(), solid.getGreen(), solid.getBlue(), alpha);
    }

    Color named(String key) {
        return Objects.requireNonNull(named.get(key), key);
    }

    private static Color read(UIDefaults defaults, String key) {
        return new Color(Objects.requireNonNull(defaults.getColor(key), key).getRGB());
    }
}
