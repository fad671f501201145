package plyground.ui.why;

import static plyground.ui.why.WhyFeature.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;
import plyground.api.explain.Candidate;
import plyground.api.explain.Samples;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.api.scene.Shape.Align;
import plyground.ui.scene.ScenePainter;

/** Draws one candidate: its value, its gap to the best, a bar, and its rollouts if it has any. */
final class CandidateRow extends JPanel implements ListCellRenderer<Candidate> {
    private static final long serialVersionUID = 1L;
    private static final double PLAIN_HEIGHT = 35;
    private static final double SAMPLES_HEIGHT = 16;
    private static final double PADDING = 8;

    /** The worst candidate's bar is this share of the best one's, so that it still shows. */
    private static final double SHORTEST_BAR = 0.1;

    private transient DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    private transient @Nullable Candidate candidate;
    private String chosen = "";
    private double chosenValue;
    private boolean hidden;
    private boolean sampled;
    private boolean selected;
    private boolean focused;

    void prepare(List<Candidate> candidates, String chosenMove, boolean hideValues) {
        chosen = chosenMove;
        hidden = hideValues;
        chosenValue = new Ranking(candidates).find(chosen).map(Candidate::value).orElse(Double.NaN);
        sampled = !hidden && candidates.stream().anyMatch(one -> one.samples() != null);
        values = candidates.stream()
                .mapToDouble(Candidate::value)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Candidate> list, Candidate shown, int index, boolean isSelected, boolean hasFocus) {
        candidate = shown;
        selected = isSelected;
        focused = hasFocus;
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale((int) height()));
    }

    /** The name is worked out here, since a list asks for each of thousands of rows just to measure them. */
    @Override
    public AccessibleContext getAccessibleContext() {
        AccessibleContext context = super.getAccessibleContext();
        if (candidate != null) {
            context.setAccessibleName(candidate.label() + " " + value(candidate) + " " + gap(candidate));
        }
        return context;
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (candidate != null) {
            Scene scene = scene(candidate, getWidth() * height() / getHeight());
            ScenePainter.paint((Graphics2D) g, scene, new Rectangle(getSize()), 1);
        }
    }

    private Scene scene(Candidate shown, double width) {
        List<Shape> shapes = new ArrayList<>();
        Area whole = new Area(0, 0, width, height() - 1);
        if (selected) {
            shapes.add(new Shape.Box(whole, 6, Ink.of(Role.ACCENT).faded(0.11)));
        }
        if (focused) {
            shapes.add(new Shape.Outline(whole.inset(1), 6, 1.5, Ink.of(Role.ACCENT)));
        }
        boolean best = !hidden && shown.move().equals(chosen);
        double inner = width - 2 * PADDING;
        Ink text = Ink.of(Role.TEXT);
        shapes.add(new Shape.Text(column(inner, 0, 0.38), shown.label(), 13.5, best, Align.LEFT, text));
        shapes.add(new Shape.Text(column(inner, 0.39, 0.32), value(shown), 13.5, true, Align.RIGHT, text));
        Ink lead = Ink.of(best ? Role.ACCENT : Role.MUTED);
        shapes.add(new Shape.Text(column(inner, 0.73, 0.27), gap(shown), 13, best, Align.RIGHT, lead));
        shapes.add(new Shape.Box(
                new Area(PADDING, 24, inner, 5), 2.5, Ink.of(Role.MUTED).faded(0.15)));
        if (!hidden && Double.isFinite(shown.value())) {
            shapes.add(new Shape.Box(new Area(PADDING, 24, inner * share(shown), 5), 2.5, lead.faded(best ? 1 : 0.7)));
        }
        Samples samples = shown.samples();
        if (sampled && samples != null) {
            String words = TEXT.get(
                    "candidates.samples",
                    samples.count(),
                    Numbers.value(samples.mean()),
                    Numbers.value(samples.spread()));
            Area line = new Area(PADDING, PLAIN_HEIGHT - 3, inner, SAMPLES_HEIGHT);
            shapes.add(new Shape.Text(line, words, 12, false, Align.LEFT, Ink.of(Role.MUTED)));
        }
        return new Scene(width, height(), shapes, List.of(), "");
    }

    private static Area column(double inner, double start, double share) {
        return new Area(PADDING + inner * start, 2, inner * share, 21);
    }

    private double height() {
        return PLAIN_HEIGHT + (sampled ? SAMPLES_HEIGHT : 0);
    }

    private double share(Candidate shown) {
        double span = values.getMax() - values.getMin();
        return span > 0 ? SHORTEST_BAR + (1 - SHORTEST_BAR) * (shown.value() - values.getMin()) / span : 1;
    }

    private String value(Candidate shown) {
        if (hidden) {
            return "?";
        }
        return Double.isNaN(shown.value()) ? "" : shown.bound().show(shown.value());
    }

    private String gap(Candidate shown) {
        if (hidden) {
            return "";
        }
        if (shown.move().equals(chosen)) {
            return TEXT.get(Double.isNaN(chosenValue) ? "candidates.chosen" : "candidates.best");
        }
        double gap = shown.value() - chosenValue;
        return Double.isNaN(gap)
                ? ""
                : gap > 0 ? Numbers.signed(gap) : shown.bound().show(gap);
    }
}
