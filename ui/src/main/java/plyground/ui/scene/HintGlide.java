package plyground.ui.scene;

import org.jspecify.annotations.Nullable;
import plyground.api.scene.Point;
import plyground.api.scene.Shape.Arrow;

/** The hint arrow on its way from where it last was, even if some scenes since then had none. */
final class HintGlide {
    private static final double MILLIS = 180;

    private @Nullable Arrow from;
    private @Nullable Arrow to;
    private double start = Double.NEGATIVE_INFINITY;

    /** Heads for {@code target}, and says where the arrow is now. */
    Arrow toward(Arrow target, double now) {
        if (!target.equals(to)) {
            Arrow last = to;
            boolean sameBoard = last != null && last.radius() == target.radius();
            from = last != null && sameBoard ? at(last, now) : null;
            start = sameBoard ? now : Double.NEGATIVE_INFINITY;
            to = target;
        }
        return at(target, now);
    }

    boolean isMoving(double now) {
        return now - start < MILLIS;
    }

    private Arrow at(Arrow target, double now) {
        if (from == null || !isMoving(now)) {
            return target;
        }
        double left = 1 - Motions.ease((now - start) / MILLIS);
        Point end = target.center();
        Point center = new Point(
                end.x() + left * (from.center().x() - end.x()),
                end.y() + left * (from.center().y() - end.y()));
        double shortTurn = Math.IEEEremainder(from.degrees() - target.degrees(), 360);
        return new Arrow(center, target.radius(), target.degrees() + left * shortTurn);
    }
}
