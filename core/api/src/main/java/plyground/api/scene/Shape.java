package plyground.api.scene;

import java.util.List;
import java.util.Map;

/** One thing in a {@link Scene}. */
public sealed interface Shape {
    /** A filled rectangle, its corners rounded by {@code radius}. With half its side as radius, a square is a disc. */
    record Box(Area area, double radius, Ink ink) implements Shape {}

    /** The edge of a rounded rectangle. */
    record Outline(Area area, double radius, double thickness, Ink ink) implements Shape {}

    /** One line of text, {@code size} units tall or as much smaller as it takes to fit the area's width. */
    record Text(Area area, String text, double size, boolean bold, Align align, Ink ink) implements Shape {
        /** Bold text in the middle of an area. */
        public static Text centered(Area area, String text, double size, Ink ink) {
            return new Text(area, text, size, true, Align.CENTER, ink);
        }
    }

    /** Where text sits across its area. */
    enum Align {
        /** At the left edge. */
        LEFT,
        /** In the middle. */
        CENTER,
        /** At the right edge. */
        RIGHT
    }

    /** A line through points, with round ends. */
    record Line(List<Point> points, double thickness, boolean dashed, Ink ink) implements Shape {}

    /** A filled polygon. */
    record Polygon(List<Point> points, Ink ink) implements Shape {}

    /**
     * Pixel art with crisp edges, stretched over an area.
     *
     * @param rows a character for each pixel; one that is not in the palette is see-through
     */
    record Sprite(Area area, List<String> rows, Map<Character, Ink> palette) implements Shape {}

    /**
     * A hint: an arrow on a disc. When the next scene has one too, it glides there and turns the short way round.
     *
     * @param degrees clockwise from up
     */
    record Arrow(Point center, double radius, double degrees) implements Shape {}

    /** Shapes that move while a {@link Frame} plays. They are given as they stand when it ends. */
    record Animated(Motion motion, List<Shape> shapes) implements Shape {}
}
