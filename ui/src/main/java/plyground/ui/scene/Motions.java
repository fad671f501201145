package plyground.ui.scene;

import java.awt.geom.AffineTransform;
import plyground.api.scene.Motion;
import plyground.api.scene.Point;

/** Where a motion has its shapes part of the way through a frame. */
final class Motions {
    private static final double SWELL = 0.18;

    private Motions() {}

    /** Quick at first, so that a move seems to answer the key at once, and slowing to rest. */
    static double ease(double progress) {
        return 1 - Math.pow(1 - Math.max(0, Math.min(progress, 1)), 3);
    }

    static double opacity(Motion motion, double progress) {
        return motion instanceof Motion.Vanish ? 1 - Math.min(progress, 1) : 1;
    }

    static AffineTransform transform(Motion motion, double progress) {
        if (progress >= 1) {
            return new AffineTransform();
        }
        double left = 1 - ease(progress);
        if (motion instanceof Motion.Slide slide) {
            return AffineTransform.getTranslateInstance(left * slide.fromDx(), left * slide.fromDy());
        } else if (motion instanceof Motion.Grow grow) {
            return scaled(grow.center(), 1 - left);
        } else if (motion instanceof Motion.Pop pop) {
            return scaled(pop.center(), 1 + SWELL * Math.sin(Math.PI * progress));
        } else if (motion instanceof Motion.Turn turn) {
            return AffineTransform.getRotateInstance(
                    Math.toRadians(left * turn.fromDegrees()),
                    turn.center().x(),
                    turn.center().y());
        }
        return new AffineTransform();
    }

    private static AffineTransform scaled(Point center, double scale) {
        return new AffineTransform(scale, 0, 0, scale, center.x() * (1 - scale), center.y() * (1 - scale));
    }
}
