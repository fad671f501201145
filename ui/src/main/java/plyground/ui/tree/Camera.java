package plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import plyground.api.scene.Area;
import plyground.ui.diagram.Diagram;

/** Which part of a diagram is on the screen, and how large. Lengths on the screen are from the view's top left. */
final class Camera {
    private static final double MIN_SCALE = 1e-4;
    private static final double MAX_SCALE = 6;

    /** Left to itself the camera goes no smaller than this, and shows a part of the tree instead. */
    private static final double LEGIBLE = 0.56;

    private static final double CLEARANCE = 12;

    private double scale = 1;
    private double left;
    private double top;
    private double viewWidth = 1;
    private double viewHeight = 1;
    private double width = 1;
    private double height = 1;

    double scale() {
        return scale;
    }

    /** From far off a tree is a thin line, so there it keeps shrinking in height but not in width. */
    double scaleAcross() {
        return Math.max(scale, Math.min(TreeRenderer.FULL_DETAIL, viewWidth / width));
    }

    void measure(Diagram diagram, double screenWidth, double screenHeight) {
        width = diagram.width();
        height = diagram.height();
        viewWidth = Math.max(1, screenWidth);
        viewHeight = Math.max(1, screenHeight);
    }

    /** Shows the whole diagram, at most at the scale {@code largest}. */
    void fit(double largest) {
        scale = Math.max(MIN_SCALE, Math.min(largest, Math.min(viewWidth / width, viewHeight / height)));
        settle();
    }

    /** Shows the whole diagram if it stays legible, and otherwise what lies around {@code focus}. */
    void frame(Area focus, double largest) {
        fit(largest);
        scale = Math.max(scale, UIScale.scale((float) LEGIBLE));
        left = viewWidth / 2 - scaleAcross() * focus.centerX();
        top = viewHeight / 2 - scale * focus.centerY();
        settle();
    }

    /** Moves as little as it takes to show an area, or as much of its top left as fits. */
    void reveal(Area area) {
        left += nudge(left + scaleAcross() * area.x(), scaleAcross() * area.width(), viewWidth);
        top += nudge(top + scale * area.y(), scale * area.height(), viewHeight);
        keepInSight();
    }

    void pan(double dx, double dy) {
        left += dx;
        top += dy;
        keepInSight();
    }

    /** Zooms around a point on the screen. */
    void zoom(double factor, double x, double y) {
        double whole = Math.min(viewWidth / width, viewHeight / height);
        double zoomed = Math.max(Math.min(whole / 2, scale), Math.min(scale * factor, MAX_SCALE));
        double acrossBefore = scaleAcross();
        top = y - (y - top) * zoomed / scale;
        scale = zoomed;
        left = x - (x - left) * scaleAcross() / acrossBefore;
        keepInSight();
    }

    /** From the diagram to the screen. Whole pixels keep the boards from shimmering in a pan. */
    AffineTransform transform() {
        return new AffineTransform(scaleAcross(), 0, 0, scale, Math.rint(left), Math.rint(top));
    }

    /** The part of the diagram that is on the screen. */
    Rectangle2D view() {
        return new Rectangle2D.Double(
                -Math.rint(left) / scaleAcross(),
                -Math.rint(top) / scale,
                viewWidth / scaleAcross(),
                viewHeight / scale);
    }

    private static double nudge(double start, double length, double room) {
        double beyond = Math.min(0, room - CLEARANCE - (start + length));
        return Math.max(beyond, CLEARANCE - start);
    }

    /** Centres what fits, and leaves no blank margin around what does not. */
    private void settle() {
        left = settled(left, viewWidth - scaleAcross() * width);
        top = settled(top, viewHeight - scale * height);
    }

    private static double settled(double offset, double spare) {
        return spare >= -0.5 ? spare / 2 : Math.max(spare, Math.min(offset, 0));
    }

    private void keepInSight() {
        left = inSight(left, scaleAcross() * width, viewWidth);
        top = inSight(top, scale * height, viewHeight);
    }

    private static double inSight(double offset, double length, double room) {
        double least = Math.min(length, room / 2);
        return Math.max(least - length, Math.min(offset, room - least));
    }
}
