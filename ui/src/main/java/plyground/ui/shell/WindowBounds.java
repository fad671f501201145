package plyground.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import plyground.api.Numbers;
import plyground.engine.files.Preferences;

/** Remembers the window's size. It opens in the middle of the screen, since the projector may be gone next time. */
final class WindowBounds {
    private static final String WIDTH = "layout.window.width";
    private static final String HEIGHT = "layout.window.height";
    private static final String MAXIMIZED = "layout.window.maximized";
    private static final Dimension USUAL = new Dimension(1560, 920);
    private static final Dimension SMALLEST = new Dimension(800, 540);

    private WindowBounds() {}

    static void restore(Frame frame, Preferences preferences) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setMinimumSize(SMALLEST);
        frame.setSize(
                Math.min(screen.width, saved(preferences, WIDTH, USUAL.width)),
                Math.min(screen.height, saved(preferences, HEIGHT, USUAL.height)));
        frame.setLocationRelativeTo(null);
        if (preferences.get(MAXIMIZED).map(Boolean::parseBoolean).orElse(false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    static void save(Frame frame, Preferences preferences) {
        boolean maximized = frame.getExtendedState() == Frame.MAXIMIZED_BOTH;
        preferences.put(MAXIMIZED, Boolean.toString(maximized));
        if (!maximized) {
            preferences.put(WIDTH, Integer.toString(frame.getWidth()));
            preferences.put(HEIGHT, Integer.toString(frame.getHeight()));
        }
    }

    private static int saved(Preferences preferences, String key, int usual) {
        return (int) Numbers.parse(preferences.get(key).orElse("")).orElse(UIScale.scale(usual));
    }
}
