package plyground.ui.tree;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.DiagramPainter;
import plyground.ui.scene.GraphicsPen;
import plyground.ui.scene.Pen;
import plyground.ui.theme.Palette;
import plyground.ui.theme.Theme;

/** Paints what a camera sees of a diagram: in full when it can be read, and as a plain outline from further off. */
final class TreeRenderer {
    static final double FULL_DETAIL = 0.3;

    private final Thumbnails thumbnails = new Thumbnails();

    /** Paints the part of a diagram in {@code view}, placed by {@code transform}. */
    void paint(Graphics2D graphics, Diagram diagram, AffineTransform transform, Rectangle2D view) {
        Graphics2D g = (Graphics2D) graphics.create();
        if (transform.getScaleY() >= FULL_DETAIL) {
            g.transform(transform);
            Pen pen = new GraphicsPen(g, Theme.current());
            new DiagramPainter(pen, diagram, (node, area) -> thumbnails.draw(g, diagram.boards(), node, area))
                    .paint(view);
        } else {
            diagram.columns().forEach(column -> outline(g, column, transform, view));
        }
        g.dispose();
    }

    /** Thousands of nodes can share a row of pixels, so only the first in each is drawn. */
    private static void outline(Graphics2D g, Diagram.Column column, AffineTransform transform, Rectangle2D view) {
        double across = transform.getScaleX();
        double scale = transform.getScaleY();
        int x = (int) (transform.getTranslateX() + across * column.x());
        int width = (int) Math.max(2, across * column.width());
        int lastY = Integer.MIN_VALUE;
        Color line = Palette.of(Role.OUTLINE);
        for (Diagram.Card card : column.cards()) {
            Area area = card.area();
            int y = (int) (transform.getTranslateY() + scale * area.y());
            if (y != lastY && area.y() + area.height() >= view.getMinY() && area.y() <= view.getMaxY()) {
                lastY = y;
                int height = (int) Math.max(1, scale * area.height());
                Color colour = Theme.current().colour(Ink.of(role(card)));
                if (card.from() != null) {
                    g.setColor(card.best() ? colour : line);
                    g.drawLine(
                            (int) (transform.getTranslateX()
                                    + across * card.from().x()),
                            (int) (transform.getTranslateY()
                                    + scale * card.from().y()),
                            x,
                            y + height / 2);
                }
                g.setColor(colour);
                g.fillRect(x, y, width, height);
            }
        }
    }

    private static Role role(Diagram.Card card) {
        if (card.node().status() == Node.Status.PRUNED) {
            return Role.OUTLINE;
        }
        return card.best() ? Role.ACCENT : card.node().kind() == Node.Kind.CHANCE ? Role.CHANCE : Role.BOARD;
    }
}
