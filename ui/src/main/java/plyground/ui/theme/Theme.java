package plyground.ui.theme;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatPropertiesLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Ink;

/** A look for the whole workbench. Its colours are in the properties file of its name. */
@SuppressWarnings("ImmutableEnumChecker") // The swatches are a cache of the theme's file.
public enum Theme {
    /** Light, with the warm tiles of the original game. Handouts use it too. */
    CLASSIC("classic"),
    /** For a dim room. */
    DARK("dark"),
    /** Light, with a hue for each tile. */
    COLOURFUL("colourful"),
    /** White and bright colours on black. */
    HIGH_CONTRAST("high-contrast");

    private static volatile Theme current = CLASSIC;

    private final String file;
    private volatile @Nullable Swatches swatches;

    Theme(String file) {
        this.file = file;
    }

    /** The theme that was last applied, or else {@link #CLASSIC}. */
    public static Theme current() {
        return current;
    }

    /** Scales the interface, open windows included: 1 is 100%. Call it on the event thread. */
    public static void zoom(float factor) {
        if (UIScale.setZoomFactor(factor)) {
            Restyler.restyleWindows();
        }
    }

    /** Whether the open windows are still being given a new theme or scale. */
    public static boolean isChanging() {
        return Restyler.isBusy();
    }

    /** Gives the present theme and scale to a component that was in no window when they changed. */
    public static void catchUp(Component component) {
        Restyler.restyle(component);
    }

    /** Installs this theme and begins to update the open windows. Once there are any, call it on the event thread. */
    public void apply() {
        Fonts.register();
        FlatLaf.setup(lookAndFeel());
        swatches = new Swatches(UIManager.getLookAndFeelDefaults());
        current = this;
        Restyler.restyleWindows();
    }

    /** An ink's colour in this theme, whether or not it is applied. It needs no display. */
    public Color colour(Ink ink) {
        return swatches().of(ink);
    }

    Swatches swatches() {
        Swatches known = swatches;
        if (known == null) {
            Fonts.register();
            known = new Swatches(lookAndFeel().getDefaults());
            swatches = known;
        }
        return known;
    }

    private FlatLaf lookAndFeel() {
        Properties properties = new Properties();
        load("shared", properties);
        load(file, properties);
        PlainText.install(properties);
        return new FlatPropertiesLaf(name(), properties);
    }

    private static void load(String name, Properties into) {
        try (InputStream in = Theme.class.getResourceAsStream(name + ".properties")) {
            into.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
