package plyground.api.scene;

/** How shapes arrive where they are drawn. */
public sealed interface Motion {
    /** They glide in from this far away. */
    record Slide(double fromDx, double fromDy) implements Motion {}

    /** They grow out of a point. */
    record Grow(Point center) implements Motion {}

    /** They swell around a point and settle. */
    record Pop(Point center) implements Motion {}

    /** They swing round a point, from this many degrees clockwise. */
    record Turn(Point center, double fromDegrees) implements Motion {}

    /** They fade away. A still picture leaves them out. */
    record Vanish() implements Motion {}
}
