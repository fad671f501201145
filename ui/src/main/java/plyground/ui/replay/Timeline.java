package plyground.ui.replay;

import static plyground.ui.replay.ReplayFeature.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import plyground.api.Numbers;
import plyground.api.Trait;
import plyground.engine.review.Mark;
import plyground.engine.review.Review;
import plyground.engine.review.Verdict;
import plyground.engine.session.OpenGame;
import plyground.ui.replay.TimelinePlot.Axis;
import plyground.ui.replay.TimelinePlot.Curve;
import plyground.ui.replay.TimelinePlot.Flag;
import plyground.ui.replay.TimelinePlot.Sample;
import plyground.ui.scene.AccessibleCanvas;
import plyground.ui.widgets.Easel;
import plyground.ui.widgets.Value;

/** The slider of the replay. It plots the score or, after a review, how the game stood, with the review's marks. */
final class Timeline extends AccessibleCanvas {
    private static final long serialVersionUID = 1L;
    private static final int SIDE = 22;

    private static final int BOTTOM = 16;

    private final transient OpenGame game;
    private final transient Value<Optional<Review>> review;

    /** The gravest first, since they get the room where marks crowd. */
    private transient List<Verdict> marked = List.of();

    private final transient Easel easel = new Easel(this, this::plot);
    private boolean empty;
    private boolean low;

    Timeline(OpenGame game, Value<Optional<Review>> review) {
        this.game = game;
        this.review = review;
        setName("timeline");
        setOpaque(true);

        getAccessibleContext().setAccessibleName(TEXT.get("timeline"));
        game.changes().listen(_ -> follow());
        follow();
        review.listen(result -> {
            marked = result.map(Review::verdicts).orElse(List.of()).stream()
                    .filter(verdict -> verdict.isMistake() || verdict.unlucky())
                    .sorted(Comparator.comparing((Verdict verdict) -> verdict.unlucky() ? Mark.BLUNDER : verdict.mark())
                            .reversed())
                    .toList();
            easel.refresh();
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
        easel.refresh();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        easel.show(graphics);
    }

    private TimelinePlot plot() {
        int here = game.turn().number();
        return new TimelinePlot(
                new Axis(xOf(0), span(), floor()),
                caption(),
                new Curve(samples(), review.get().isPresent()),
                flags(),
                xOf(here),
                empty ? "" : Numbers.value(here),
                isFocusOwner());
    }

    private String caption() {
        if (empty || low) {
            return empty ? TEXT.get("timeline.empty") : "";
        }
        return review.get()
                .map(done -> TEXT.get("timeline.review", done.judge()))
                .orElse(TEXT.get(game.game().traits().contains(Trait.OPPONENT) ? "timeline.moves" : "timeline.score"));
    }

    /** At most one for each pixel, so a long game costs no more than a short one. */
    private List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        int count = Math.min(span(), game.lastNumber());
        for (long step = 0; count > 0 && step <= count; step++) {
            Sample sample = sampleAt((int) (step * game.lastNumber() / count));
            if (Double.isFinite(sample.value())) {
                samples.add(sample);
            }
        }
        return samples;
    }

    private List<Flag> flags() {
        return marked.stream()
                .filter(verdict -> game.follows(verdict.turn()))
                .map(verdict -> new Flag(
                        sampleAt(verdict.turn().number()),
                        verdict.isMistake() ? verdict.mark().symbol() : TEXT.get("badLuck"),
                        verdict.isMistake()))
                .toList();
    }

    private Sample sampleAt(int number) {
        return new Sample(xOf(number), valueAt(number));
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
