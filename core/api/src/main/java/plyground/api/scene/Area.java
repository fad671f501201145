package plyground.api.scene;

/** A rectangle in a scene's units. */
public record Area(double x, double y, double width, double height) {
    /** No area, for a control that only keys can reach. */
    public static final Area NONE = new Area(0, 0, 0, 0);

    /** The middle. */
    public Point center() {
        return new Point(centerX(), centerY());
    }

    /** The middle, from the left. */
    public double centerX() {
        return x + width / 2;
    }

    /** The middle, from the top. */
    public double centerY() {
        return y + height / 2;
    }

    /** This area with a margin taken off each side. */
    public Area inset(double margin) {
        return new Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }

    /** Whether a point is inside. */
    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }
}
