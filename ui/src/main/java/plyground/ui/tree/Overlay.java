package plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.DiagramPainter;
import plyground.ui.diagram.Headings;
import plyground.ui.scene.Pen;
import plyground.ui.scene.ScenePainter;

/**
 * What is drawn over the tree in the screen's own units.
 *
 * @param band the height of the strip that holds the columns' headings
 */
record Overlay(Pen pen, Diagram diagram, Dimension size, int band) {
    /** A diagram that is out of view by less than its margin needs no scroll mark. */
    private static final double MARGIN = 12;

    void selection(Rectangle2D card, double scale, boolean focused) {
        Area area = new Area(card.getX(), card.getY(), card.getWidth(), card.getHeight());
        double thickness = Math.max(2.4 * scale, UIScale.scale(2f));
        double corner = DiagramPainter.CORNER * scale;
        if (focused) {
            pen.stroke(
                    ScenePainter.rounded(area.inset(-thickness), corner + thickness),
                    2 * thickness,
                    false,
                    Ink.of(Role.ACCENT).faded(0.25));
        }
        pen.stroke(ScenePainter.rounded(area, corner), thickness, false, Ink.of(Role.ACCENT));
    }

    void headings(AffineTransform transform, double typeSize) {
        pen.fill(new Rectangle(size.width, band), Ink.of(Role.SURFACE));
        Headings.draw(pen, diagram, transform, band, typeSize);
    }

    /** Thin bars along the edges say how much lies outside the view. */
    void scrollMarks(Rectangle2D view) {
        Rectangle2D seen = view.createIntersection(new Rectangle2D.Double(0, 0, diagram.width(), diagram.height()));
        double thickness = UIScale.scale(4f);
        double shortest = 4 * thickness;
        if (seen.getHeight() < diagram.height() - MARGIN) {
            double track = (size.height - band - shortest) / diagram.height();
            mark(new Area(
                    size.width - thickness,
                    band + track * seen.getY(),
                    thickness,
                    shortest + track * seen.getHeight()));
        }
        if (seen.getWidth() < diagram.width() - MARGIN) {
            double track = (size.width - shortest) / diagram.width();
            mark(new Area(track * seen.getX(), size.height - thickness, shortest + track * seen.getWidth(), thickness));
        }
    }

    private void mark(Area area) {
        pen.fill(ScenePainter.rounded(area, area.width()), Ink.of(Role.MUTED).faded(0.35));
    }
}
