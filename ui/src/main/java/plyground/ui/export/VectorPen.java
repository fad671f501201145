package plyground.ui.export;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Ink;
import plyground.ui.scene.Pen;
import plyground.ui.scene.Writing;
import plyground.ui.theme.Theme;

/** What the pens of text formats share. It applies transforms itself, so a file holds only page coordinates. */
abstract class VectorPen implements Pen {
    final StringBuilder out = new StringBuilder();

    private final AffineTransform transform = new AffineTransform();
    private double opacity = 1;

    /** A format's words for the parts of a path. Each pattern takes the part's coordinates in order. */
    record PathWords(String move, String line, String curve, String close) {}

    /** Writes text whose position and size are the page's, turned clockwise by some degrees. */
    abstract void place(Writing writing, double degrees);

    /** A number to two decimals, whatever the locale. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public final void within(AffineTransform inner, double fade, Runnable drawing) {
        AffineTransform transformBefore = new AffineTransform(transform);
        double opacityBefore = opacity;
        transform.concatenate(inner);
        opacity *= fade;
        drawing.run();
        opacity = opacityBefore;
        transform.setTransform(transformBefore);
    }

    @Override
    public final void write(Writing writing) {
        Point2D at = transform.transform(new Point2D.Double(writing.x(), writing.baseline()), null);
        place(
                new Writing(
                        writing.text(),
                        at.getX(),
                        at.getY(),
                        scaled(writing.size()),
                        writing.bold(),
                        writing.align(),
                        writing.ink()),
                Math.toDegrees(Math.atan2(transform.getShearY(), transform.getScaleX())));
    }

    /** Handouts are for paper, so they take the light theme whatever the window has. */
    final Color colour(Ink ink) {
        return Theme.CLASSIC.colour(ink.faded(ink.opacity() * opacity));
    }

    final double scaled(double length) {
        return length * Math.sqrt(Math.abs(transform.getDeterminant()));
    }

    /** Where a shape lies on the page, or null if it is turned. */
    final @Nullable Rectangle2D upright(Shape shape) {
        boolean turned = transform.getShearX() != 0 || transform.getShearY() != 0;
        return turned
                ? null
                : transform.createTransformedShape(shape.getBounds2D()).getBounds2D();
    }

    final String path(Shape shape, PathWords words) {
        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        for (PathIterator parts = shape.getPathIterator(transform); !parts.isDone(); parts.next()) {
            String pattern = switch (parts.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> words.move();
                case PathIterator.SEG_LINETO -> words.line();
                case PathIterator.SEG_CUBICTO -> words.curve();
                case PathIterator.SEG_CLOSE -> words.close();
                default -> throw new IllegalArgumentException("No picture has quadratic curves.");
            };
            path.append(pattern.formatted(
                    Arrays.stream(at).mapToObj(VectorPen::number).toArray()));
        }
        return path.toString();
    }
}
