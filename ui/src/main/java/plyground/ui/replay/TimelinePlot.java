package plyground.ui.replay;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.List;
import plyground.api.scene.Role;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Easel;

/**
 * The picture of a {@link Timeline} at one moment.
 *
 * @param flags the gravest first, since they get the room where they crowd
 * @param cursorLabel empty while there are no moves
 */
record TimelinePlot(
        Axis axis, String caption, Curve curve, List<Flag> flags, int cursorX, String cursorLabel, boolean focused)
        implements Easel.Subject {
    private static final int TOP = 20;
    private static final int FLAG_ROOM = 22;

    /** The line that the curve stands on, in pixels. */
    record Axis(int left, int span, int floor) {}

    record Sample(int x, double value) {}

    /** The samples from left to right. In a review, the value of a lost game would flatten all the rest. */
    record Curve(List<Sample> samples, boolean dropsLowest) {}

    /** A mistake, or else bad luck. */
    record Flag(Sample at, String label, boolean mistake) {}

    private record Range(double low, double high) {}

    @Override
    public void paint(Graphics2D g, int width, int height) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setColor(Palette.of(focused ? Role.ACCENT : Role.OUTLINE));
        g.fillRect(axis.left, axis.floor, axis.span, UIScale.scale(2));
        g.setFont(Fonts.ui(0.85f, false));
        g.setColor(Palette.of(Role.MUTED));
        g.drawString(caption, axis.left, height - g.getFontMetrics().getDescent());
        g.setFont(Fonts.ui(0.85f, true));
        g.setStroke(new BasicStroke(UIScale.scale(1.4f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        if (!curve.samples.isEmpty()) {
            Range range = range();
            paintCurve(g, range);
            paintFlags(g, range, width);
        }
        if (!cursorLabel.isEmpty()) {
            paintCursor(g, width);
        }
    }

    private Range range() {
        double[] sorted =
                curve.samples.stream().mapToDouble(Sample::value).sorted().toArray();
        return new Range(sorted[curve.dropsLowest ? sorted.length / 25 : 0], sorted[sorted.length - 1]);
    }

    private void paintCurve(Graphics2D g, Range range) {
        Sample first = curve.samples.getFirst();
        Path2D line = new Path2D.Double();
        line.moveTo(first.x, yOf(first, range));
        curve.samples.forEach(sample -> line.lineTo(sample.x, yOf(sample, range)));
        Path2D area = new Path2D.Double(line);
        area.lineTo(curve.samples.getLast().x, axis.floor);
        area.lineTo(first.x, axis.floor);
        g.setColor(Palette.selection());
        g.fill(area);
        g.setColor(Palette.of(Role.ACCENT));
        g.draw(line);
    }

    private void paintFlags(Graphics2D g, Range range, int right) {
        BitSet taken = new BitSet();
        for (Flag flag : flags) {
            int x = flag.at.x;
            if (taken.get(x)) {
                continue;
            }
            int width = g.getFontMetrics().stringWidth(flag.label);
            int room = width / 2 + UIScale.scale(FLAG_ROOM);
            taken.set(Math.max(0, x - room), x + room);
            double y = yOf(flag.at, range);
            double radius = UIScale.scale(3f);
            g.setColor(Palette.of(flag.mistake ? Role.BAD : Role.CHANCE));
            var dot = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
            g.draw(dot);
            if (flag.mistake) {
                g.fill(dot);
            }
            g.drawString(flag.label, Math.min(x - width / 2, right - width), (int) (y - 2 * radius));
        }
    }

    private void paintCursor(Graphics2D g, int right) {
        FontMetrics metrics = g.getFontMetrics();
        int height = metrics.getHeight();
        int width = metrics.stringWidth(cursorLabel) + height;
        int left = Math.max(0, Math.min(cursorX - width / 2, right - width));
        g.setColor(Palette.of(focused ? Role.ACCENT : Role.TEXT));
        g.drawLine(cursorX, height, cursorX, axis.floor);
        g.fillRoundRect(left, 0, width, height, height, height);
        if (focused) {
            g.fillRect(cursorX - UIScale.scale(2), height, UIScale.scale(4), axis.floor - height);
        }
        g.setColor(Palette.of(Role.SURFACE));
        g.drawString(cursorLabel, left + height / 2, metrics.getAscent());
    }

    private double yOf(Sample sample, Range range) {
        double share = range.high > range.low && Double.isFinite(sample.value)
                ? (sample.value - range.low) / (range.high - range.low)
                : 0;
        return axis.floor - Math.clamp(share, 0.0, 1.0) * (axis.floor - UIScale.scale(TOP));
    }
}
