package plyground.ui.diagram;

import java.util.List;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;
import plyground.ui.scene.Pen;
import plyground.ui.scene.ScenePainter;
import plyground.ui.scene.Writing;

/** The small things that a diagram is marked with: each kind's shape, and text that keeps to its room. */
final class Marks {
    private Marks() {}

    static Ink ink(Node.Kind kind, Role otherwise) {
        return Ink.of(kind == Node.Kind.CHANCE ? Role.CHANCE : otherwise);
    }

    /** A kind's shape and a text, side by side in the middle of an area. */
    static void tagged(Pen pen, Node.Kind kind, String text, Area area, double size, Ink ink) {
        double side = 0.8 * size;
        double lead = side + 0.35 * size;
        double width = Math.min(Writing.width(text, size, true), area.width() - lead);
        double x = area.centerX() - (lead + width) / 2;
        ScenePainter.draw(pen, shape(kind, new Area(x, area.centerY() - side / 2, side, side), ink), 1);
        Area words = new Area(x + lead, area.y(), width, area.height());
        pen.write(Writing.of(new Shape.Text(words, text, size, true, Shape.Align.LEFT, ink)));
    }

    /** A text at its full size, ending in an ellipsis if it is too long. */
    static void clipped(Pen pen, String text, Area area, double size, boolean bold, Shape.Align align, Ink ink) {
        String fitting = text;
        double width = Writing.width(text, size, bold);
        if (width > area.width() + 1) {
            int kept = (int) (text.codePointCount(0, text.length()) * area.width() / width) - 1;
            fitting = text.substring(0, text.offsetByCodePoints(0, Math.max(0, kept)))
                            .strip() + "…";
        }
        pen.write(Writing.of(new Shape.Text(area, fitting, size, bold, align, ink)));
    }

    private static Shape shape(Node.Kind kind, Area a, Ink ink) {
        double right = a.x() + a.width();
        double bottom = a.y() + a.height();
        Point top = new Point(a.centerX(), a.y());
        Point foot = new Point(a.centerX(), bottom);
        return switch (kind) {
            case MAX -> polygon(ink, top, new Point(right + 0.5, bottom), new Point(a.x() - 0.5, bottom));
            case MIN -> polygon(ink, foot, new Point(a.x() - 0.5, a.y()), new Point(right + 0.5, a.y()));
            case CHANCE -> new Shape.Box(a, a.width() / 2, ink);
            case LEAF -> new Shape.Box(a.inset(0.5), 0, ink);
            case RULE -> polygon(ink, top, new Point(right, a.centerY()), foot, new Point(a.x(), a.centerY()));
        };
    }

    private static Shape polygon(Ink ink, Point... corners) {
        return new Shape.Polygon(List.of(corners), ink);
    }
}
