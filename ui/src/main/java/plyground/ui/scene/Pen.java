package plyground.ui.scene;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import plyground.api.scene.Ink;

/** The few strokes that every picture is made of. There is a pen for the screen, and one for each file format. */
public interface Pen {
    /** Fills a shape. */
    void fill(Shape shape, Ink ink);

    /** Fills a shape made of whole pixels of a sprite, with hard edges. */
    default void fillCrisp(Shape shape, double pixelSize, Ink ink) {
        fill(shape, ink);
    }

    /** Draws along a shape's edge, with round ends and joins. */
    void stroke(Shape shape, double thickness, boolean dashed, Ink ink);

    /** Draws a line of text. */
    void write(Writing writing);

    /** Runs {@code drawing} with all that it draws transformed and faded. */
    void within(AffineTransform transform, double opacity, Runnable drawing);
}
