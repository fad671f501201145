package plyground.ui.scene;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import plyground.api.scene.Ink;
import plyground.api.scene.Shape;
import plyground.ui.theme.Fonts;

/**
 * A line of text in its place.
 *
 * @param x where its left end, middle or right end is, as {@code align} says
 * @param size the font's size
 */
public record Writing(String text, double x, double baseline, double size, boolean bold, Shape.Align align, Ink ink) {
    static final int FONT_SIZE = 100;

    private static final double CAPITAL_HEIGHT = 0.727;
    private static final Font REGULAR = Fonts.scene(FONT_SIZE, false);
    private static final Font BOLD = Fonts.scene(FONT_SIZE, true);
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    /** Places a scene's text in its area, shrinking it to fit. */
    public static Writing of(Shape.Text text) {
        var area = text.area();
        double natural = width(text.text(), text.size(), text.bold());
        double size = natural > area.width() ? text.size() * Math.max(0, area.width()) / natural : text.size();
        double x = area.x() + share(text.align()) * area.width();
        double baseline = area.centerY() + size * CAPITAL_HEIGHT / 2;
        return new Writing(text.text(), x, baseline, size, text.bold(), text.align(), text.ink());
    }

    /** How wide a text is. It needs no display. Threads take turns, or Java may keep a wrong width for a letter. */
    public static synchronized double width(String text, double size, boolean bold) {
        return (bold ? BOLD : REGULAR).getStringBounds(text, SMOOTH).getWidth() * size / FONT_SIZE;
    }

    double left() {
        return align == Shape.Align.LEFT ? x : x - share(align) * width(text, size, bold);
    }

    Font font() {
        return bold ? BOLD : REGULAR;
    }

    private static double share(Shape.Align align) {
        return switch (align) {
            case LEFT -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
        };
    }
}
