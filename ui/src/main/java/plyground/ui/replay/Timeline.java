package plyground.ui.replay;

import static plyground.ui.replay.ReplayFeature.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.api.Numbers;
import plyground.api.Trait;
import plyground.api.scene.Role;
import plyground.engine.review.Mark;
import plyground.engine.review.Review;
import plyground.engine.review.Verdict;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.AccessibleCanvas;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Value;

/** The slider of the replay. It plots the score or, after a review, how the game stood, with the review's marks. */
final class Timeline extends AccessibleCanvas {
    private static final long serialVersionUID = 1L;
    private static final int SIDE = 22;
    private static final int TOP = 20;
    private static final int BOTTOM = 16;
    private static final int MARK_ROOM = 22;

    private final transient OpenGame game;
    private final transient Value<Optional<Review>> review;

    /** The gravest first, since they get the room where marks crowd. */
    private transient List<Verdict> marked = List.of();

    private boolean empty;
    private boolean low;

    Timeline(OpenGame game, Value<Optional<Review>> review) {
        this.game = game;
        this.review = review;
        setName("timeline");

        getAccessibleContext().setAccessibleName(TEXT.get("timeline"));
        game.changes().listen(_ -> follow());
        follow();
        review.listen(result -> {
            marked = result.map(Review::verdicts).orElse(List.of()).stream()
                    .filter(verdict -> verdict.isMistake() || verdict.unlucky())
                    .sorted(Comparator.comparing((Verdict verdict) -> verdict.unlucky() ? Mark.BLUNDER : verdict.mark())
                            .reversed())
                    .toList();
            repaint();
        });
        new TimelineInput(this, game).install();
    }

    @Override
    public Dimension getPreferredSize() {
        // Until there are moves to plot, the tree has better use for the room.
        return UIScale.scale(new Dimension(300, empty ? BOTTOM + 2 : low ? 36 : 70));
    }

    /** A low timeline has no room for a caption under its curve. */
    void setLow(boolean low) {
        this.low = low;
        revalidate();
    }

    private void follow() {
        if (empty != (game.lastNumber() == 0)) {
            empty = !empty;
            revalidate();
        }
        getAccessibleContext()
                .setAccessibleDescription(
                        empty
                                ? TEXT.get("timeline.empty")
                                : TEXT.get("timeline.value", game.turn().number(), game.lastNumber()));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setFont(Fonts.ui(0.85f, false));
        g.setColor(Palette.of(isFocusOwner() ? Role.ACCENT : Role.OUTLINE));
        g.fillRect(xOf(0), floor(), span(), UIScale.scale(2));
        g.setColor(Palette.of(Role.MUTED));
        String caption = game.lastNumber() == 0
                ? TEXT.get("timeline.empty")
                : review.get()
                        .map(done -> TEXT.get("timeline.review", done.judge()))
                        .orElse(TEXT.get(
                                game.game().traits().contains(Trait.OPPONENT) ? "timeline.moves" : "timeline.score"));
        if (empty || !low) {
            g.drawString(caption, xOf(0), getHeight() - g.getFontMetrics().getDescent());
        }
        if (game.lastNumber() > 0) {
            g.setFont(Fonts.ui(0.85f, true));
            Range range = paintCurve(g);
            paintMarks(g, range);
            paintCursor(g);
        }
        g.dispose();
    }

    private record Range(double low, double high) {}

    /** One sample for each pixel, so a long game costs no more than a short one. */
    private Range paintCurve(Graphics2D g) {
        int[] numbers = IntStream.rangeClosed(0, span())
                .map(pixel -> numberAt(xOf(0) + pixel))
                .distinct()
                .filter(number -> Double.isFinite(valueAt(number)))
                .toArray();
        if (numbers.length == 0) {
            return new Range(0, 0);
        }
        double[] sorted =
                Arrays.stream(numbers).mapToDouble(this::valueAt).sorted().toArray();
        // The value of a lost game would flatten all the rest.
        Range range = new Range(sorted[review.get().isPresent() ? sorted.length / 25 : 0], sorted[sorted.length - 1]);
        Path2D curve = new Path2D.Double();
        curve.moveTo(xOf(numbers[0]), yOf(valueAt(numbers[0]), range));
        Arrays.stream(numbers).forEach(number -> curve.lineTo(xOf(number), yOf(valueAt(number), range)));
        Path2D area = new Path2D.Double(curve);
        area.lineTo(xOf(numbers[numbers.length - 1]), floor());
        area.lineTo(xOf(numbers[0]), floor());
        // Smoothing so large an area is slow, and the curve covers its edge.
        Graphics2D rough = (Graphics2D) g.create();
        rough.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        rough.setColor(Palette.selection());
        rough.fill(area);
        rough.dispose();
        g.setColor(Palette.of(Role.ACCENT));
        g.setStroke(new BasicStroke(UIScale.scale(1.4f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(curve);
        return range;
    }

    private void paintMarks(Graphics2D g, Range range) {
        BitSet taken = new BitSet();
        for (Verdict verdict : marked) {
            int number = verdict.turn().number();
            int x = xOf(number);
            if (!game.follows(verdict.turn()) || taken.get(x)) {
                continue;
            }
            String label = verdict.isMistake() ? verdict.mark().symbol() : TEXT.get("badLuck");
            int width = g.getFontMetrics().stringWidth(label);
            int room = width / 2 + UIScale.scale(MARK_ROOM);
            taken.set(Math.max(0, x - room), x + room);
            double y = yOf(valueAt(number), range);
            double radius = UIScale.scale(3f);
            g.setColor(Palette.of(verdict.isMistake() ? Role.BAD : Role.CHANCE));
            var dot = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
            g.draw(dot);
            if (verdict.isMistake()) {
                g.fill(dot);
            }
            g.drawString(label, Math.min(x - width / 2, getWidth() - width), (int) (y - 2 * radius));
        }
    }

    private void paintCursor(Graphics2D g) {
        int x = xOf(game.turn().number());
        String label = Numbers.value(game.turn().number());
        FontMetrics metrics = g.getFontMetrics();
        int height = metrics.getHeight();
        int width = metrics.stringWidth(label) + height;
        int left = Math.max(0, Math.min(x - width / 2, getWidth() - width));
        g.setColor(Palette.of(Role.TEXT));
        g.drawLine(x, height, x, floor());
        g.fillRoundRect(left, 0, width, height, height, height);
        if (isFocusOwner()) {
            g.setColor(Palette.of(Role.ACCENT));
            g.fillRoundRect(left, 0, width, height, height, height);
            g.fillRect(x - UIScale.scale(2), height, UIScale.scale(4), floor() - height);
        }
        g.setColor(Palette.of(Role.SURFACE));
        g.drawString(label, left + height / 2, metrics.getAscent());
    }

    /** The judge values a position when it judges the move from it, so the last has the value before it. */
    private double valueAt(int number) {
        return review.get().isEmpty()
                ? (double) game.turnAt(number).state().score()
                : review.get()
                        .get()
                        .on(game.turnAt(Math.min(number + 1, game.lastNumber())))
                        .map(Verdict::standing)
                        .orElse(Double.NaN);
    }

    private double yOf(double value, Range range) {
        double share =
                range.high > range.low && Double.isFinite(value) ? (value - range.low) / (range.high - range.low) : 0;
        return floor() - Math.clamp(share, 0.0, 1.0) * (floor() - UIScale.scale(TOP));
    }

    private int floor() {
        return getHeight() - UIScale.scale(low && !empty ? 1 : BOTTOM) - 2;
    }

    private int span() {
        return Math.max(1, getWidth() - 2 * UIScale.scale(SIDE));
    }

    private int xOf(int number) {
        return UIScale.scale(SIDE) + (int) ((long) number * span() / Math.max(1, game.lastNumber()));
    }

    int numberAt(int x) {
        long number = Math.round((double) (x - xOf(0)) * game.lastNumber() / span());
        return (int) Math.max(0, Math.min(number, game.lastNumber()));
    }
}
