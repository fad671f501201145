package plyground.golem.art;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Motion;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** Collects the shapes and controls of a scene. */
final class Canvas {
    static final double WIDTH = 216;
    static final double HEIGHT = 218;

    /** Where the cards begin, below the field. */
    static final double TABLE = 140;

    static final Ink TEXT = Ink.of(Role.TEXT);
    static final Ink MUTED = Ink.of(Role.MUTED);
    static final Ink ACCENT = Ink.of(Role.ACCENT);

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();

    /** A square of some side around the middle of an area. */
    static Area square(Area around, double side) {
        return new Area(around.centerX() - side / 2, around.centerY() - side / 2, side, side);
    }

    void add(Shape shape) {
        shapes.add(shape);
    }

    void add(Control control) {
        controls.add(control);
    }

    void add(Motion motion, Shape shape) {
        add(new Shape.Animated(motion, List.of(shape)));
    }

    void fill(Area area, Ink ink) {
        add(new Shape.Box(area, 0, ink));
    }

    void frame(Area area, double thickness, Ink ink) {
        add(new Shape.Outline(area.inset(thickness / 2), 0, thickness, ink));
    }

    /** A box with its corners cut by one pixel, as pixel art rounds them. */
    void plate(Area area, Ink ink) {
        double left = area.x();
        double top = area.y();
        double right = left + area.width();
        double bottom = top + area.height();
        double[] xs = {
            left + 1, right - 1, right - 1, right, right, right - 1, right - 1, left + 1, left + 1, left, left, left + 1
        };
        double[] ys = {
            top, top, top + 1, top + 1, bottom - 1, bottom - 1, bottom, bottom, bottom - 1, bottom - 1, top + 1, top + 1
        };
        add(new Shape.Polygon(
                IntStream.range(0, xs.length)
                        .mapToObj(i -> new Point(xs[i], ys[i]))
                        .toList(),
                ink));
    }

    /** A plate in the surface's colour with a border. */
    void panel(Area area, Ink border) {
        plate(area, border);
        fill(area.inset(1), Ink.of(Role.SURFACE));
    }

    void text(Area area, String text, double size, Shape.Align align, Ink ink) {
        add(new Shape.Text(area, text, size, true, align, ink));
    }

    void centered(Area area, String text, double size, Ink ink) {
        add(Shape.Text.centered(area, text, size, ink));
    }

    /** A button, which is greyed and does nothing unless it is enabled. */
    void button(String text, Control control, boolean enabled) {
        panel(control.area(), enabled ? MUTED : Ink.of(Role.OUTLINE));
        centered(control.area().inset(2), text, 8, enabled ? TEXT : MUTED.faded(0.6));
        if (enabled) {
            add(control);
        }
    }

    Scene scene(String description) {
        return scene(WIDTH, HEIGHT, description);
    }

    Scene scene(double width, double height, String description) {
        return new Scene(width, height, shapes, controls, description);
    }
}
