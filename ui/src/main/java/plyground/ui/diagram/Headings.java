package plyground.ui.diagram;

import java.awt.geom.AffineTransform;
import java.util.List;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Role;
import plyground.ui.scene.Pen;
import plyground.ui.scene.Writing;

/** The titles above a diagram's columns. */
public final class Headings {
    /** How far a title may reach past each side of its column. */
    private static final double OVERHANG = 50;

    /** The room for a kind's shape, in units of the type's size. */
    private static final double SHAPE = 1.2;

    private Headings() {}

    /** Draws them in a band from the top, where {@code transform} has their columns, all in the largest size that fits. */
    public static void draw(Pen pen, Diagram diagram, AffineTransform transform, double height, double largestSize) {
        List<Diagram.Column> columns = diagram.columns().stream()
                .filter(column -> !column.cards().isEmpty())
                .toList();
        double fitting = diagram.columns().stream()
                .mapToDouble(column -> area(diagram, column, transform, height).width()
                        / (Writing.width(Words.heading(column.sample()), 1, true) + SHAPE))
                .reduce(largestSize, Math::min);
        // One very long title shrinks by itself.
        double size = Math.max(fitting, 0.7 * largestSize);
        for (Diagram.Column column : columns) {
            Node.Kind kind = column.sample().kind();
            Marks.tagged(
                    pen,
                    kind,
                    Words.heading(column.sample()),
                    area(diagram, column, transform, height),
                    size,
                    Marks.ink(kind, Role.MUTED));
        }
    }

    private static Area area(Diagram diagram, Diagram.Column column, AffineTransform transform, double height) {
        double toEdge = Math.min(column.x(), diagram.width() - column.x() - column.width());
        double overhang = Math.min(toEdge, OVERHANG);
        double scale = transform.getScaleX();
        return new Area(
                transform.getTranslateX() + scale * (column.x() - overhang),
                0,
                scale * (column.width() + 2 * overhang),
                height);
    }
}
