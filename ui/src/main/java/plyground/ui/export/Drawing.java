package plyground.ui.export;

import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import plyground.api.scene.Scene;
import plyground.ui.scene.Pen;
import plyground.ui.scene.ScenePainter;

/**
 * A picture that any pen can draw, on any thread. Its size is in pixels at 96 to the inch.
 *
 * @param description the picture in words
 */
public record Drawing(double width, double height, String description, Consumer<Pen> strokes) {
    private static final double USUAL_WIDTH = 420;

    /** A scene at a size that suits a page. */
    public static Drawing of(Scene scene) {
        return of(scene, USUAL_WIDTH);
    }

    /** A scene at a given width. */
    public static Drawing of(Scene scene, double width) {
        var bounds = new Rectangle2D.Double(0, 0, width, width * scene.height() / scene.width());
        return new Drawing(width, bounds.height, scene.description(), pen -> ScenePainter.draw(pen, scene, bounds, 1));
    }
}
