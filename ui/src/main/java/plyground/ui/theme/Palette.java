package plyground.ui.theme;

import java.awt.Color;
import java.util.function.Function;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;

/** The theme's colours. Each one follows the theme, so it can be set on a component once and kept. */
public final class Palette {
    private Palette() {}

    /** The colour of an ink. */
    public static Color of(Ink ink) {
        return new Following(swatches -> swatches.of(ink));
    }

    /** The colour of a role. */
    public static Color of(Role role) {
        return of(Ink.of(role));
    }

    /** What lies behind the cards. */
    public static Color canvas() {
        return named("Palette.canvas");
    }

    /** A soft accent, behind what is selected. */
    public static Color selection() {
        return named("Palette.selection");
    }

    /** A soft box on a card. */
    public static Color inset() {
        return named("Palette.inset");
    }

    /** What lies behind a lit line of code. */
    public static Color highlight() {
        return named("Palette.highlight");
    }

    /** The colour of a chart's series, counted from 0. They repeat after six. */
    public static Color series(int index) {
        return named("Series." + Math.floorMod(index, Swatches.SERIES));
    }

    private static Color named(String key) {
        return new Following(swatches -> swatches.named(key));
    }

    /** Color reads all its components through {@code getRGB}, so overriding that one method is enough. */
    private static final class Following extends Color {
        private static final long serialVersionUID = 1L;

        private final transient Function<Swatches, Color> pick;

        Following(Function<Swatches, Color> pick) {
            super(0);
            this.pick = pick;
        }

        @Override
        public int getRGB() {
            return pick.apply(Theme.current().swatches()).getRGB();
        }
    }
}
