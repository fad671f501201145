package plyground.ui.scene;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Optional;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.ui.theme.Theme;
import plyground.ui.widgets.Easel;

/**
 * A scene at one instant of its motions.
 *
 * @param glidingHint where its hint is at that instant
 */
record Still(Scene scene, double progress, Optional<Shape.Arrow> glidingHint, Rectangle bounds)
        implements Easel.Subject {
    /** A scene's first arrow is its hint. */
    static Optional<Shape.Arrow> hintIn(Scene scene) {
        return scene.shapes().stream()
                .filter(Shape.Arrow.class::isInstance)
                .map(Shape.Arrow.class::cast)
                .findFirst();
    }

    @Override
    public void paint(Graphics2D g, int width, int height) {
        g.transform(ScenePainter.transform(scene, bounds));
        Pen pen = new GraphicsPen(g, Theme.current());
        Shape hint = hintIn(scene).orElse(null);
        for (Shape shape : scene.shapes()) {
            ScenePainter.draw(pen, shape.equals(hint) ? glidingHint.orElseThrow() : shape, progress);
        }
    }
}
