package plyground.ui.tree;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import plyground.ui.diagram.Diagram;
import plyground.ui.scene.GraphicsPen;
import plyground.ui.theme.Theme;
import plyground.ui.widgets.Easel;

/**
 * What the camera sees of a diagram at one moment.
 *
 * @param selection where the selected card is on the screen
 * @param band the height of the strip that holds the columns' headings
 */
record Shot(
        TreeRenderer renderer,
        Diagram diagram,
        AffineTransform transform,
        Rectangle2D view,
        Optional<Rectangle2D> selection,
        boolean focused,
        int band,
        double headingSize)
        implements Easel.Subject {
    @Override
    public void paint(Graphics2D g, int width, int height) {
        renderer.paint(g, diagram, transform, view);
        Overlay overlay = new Overlay(new GraphicsPen(g, Theme.current()), diagram, new Dimension(width, height), band);
        selection.ifPresent(card -> overlay.selection(card, transform.getScaleY(), focused));
        overlay.headings(transform, headingSize);
        overlay.scrollMarks(view);
    }
}
