package plyground.ui.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import plyground.api.BadInputException;
import plyground.api.Numbers;
import plyground.api.explain.Bound;
import plyground.api.explain.Candidate;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.api.scene.Shape.Align;
import plyground.ui.widgets.Text;

/** Two candidates side by side, term by term, with differences that add up to the gap between them. */
public final class Breakdown {
    private static final Text TEXT = Text.of(Breakdown.class);
    private static final double WIDTH = 420;
    private static final double MARGIN = 12;
    private static final double ROW = 28;
    private static final double AXIS = 302;
    private static final double LONGEST_BAR = 36;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();
    private final StringJoiner words = new StringJoiner(" ");
    private double y = 4;

    private Breakdown() {}

    /**
     * The chosen move against the one named {@code rival}, or else against the best of the others.
     *
     * @throws BadInputException if there are not two moves with values
     */
    public static Scene ofBest(List<Candidate> candidates, String best, String rival) {
        List<Candidate> ranked = candidates.stream()
                .filter(candidate -> !Double.isNaN(candidate.value()))
                .sorted(Comparator.comparing(
                                (Candidate candidate) -> !candidate.move().equals(best))
                        .thenComparing(candidate -> !candidate.move().equals(rival))
                        .thenComparingDouble(candidate -> -candidate.value()))
                .toList();
        if (ranked.size() < 2) {
            throw new BadInputException(TEXT.get("noBreakdown"));
        }
        return scene(ranked.get(0), ranked.get(1));
    }

    /** The table. Each term's row is a control whose hover is the term's name. */
    public static Scene scene(Candidate first, Candidate second) {
        Breakdown table = new Breakdown();
        table.build(first, second);
        return new Scene(WIDTH, table.y + 6, table.shapes, table.controls, table.words.toString());
    }

    private void build(Candidate first, Candidate second) {
        String title = TEXT.get("why", first.label(), second.label());
        words.add(title);
        text(title, MARGIN, WIDTH - 2 * MARGIN, 14.5, true, Align.LEFT, Role.TEXT);
        y += ROW;
        cells(List.of("", first.label(), second.label(), TEXT.get("difference")), false, Role.MUTED);
        Set<String> terms = new LinkedHashSet<>();
        if (!first.terms().isEmpty() && !second.terms().isEmpty()) {
            terms.addAll(first.terms().keySet());
            terms.addAll(second.terms().keySet());
        }
        double gap = first.value() - second.value();
        double largest = terms.stream()
                .mapToDouble(term -> Math.abs(part(first, term) - part(second, term)))
                .reduce(Math.abs(gap), Math::max);
        for (String term : terms) {
            double difference = part(first, term) - part(second, term);
            controls.add(Control.of(term, new Area(0, y, WIDTH, ROW), new Action.Draft(term))
                    .withHover(term));
            bar(difference / largest);
            row(
                    term,
                    Numbers.value(part(first, term)),
                    Numbers.value(part(second, term)),
                    Numbers.signed(difference),
                    false);
        }
        shapes.add(new Shape.Line(
                List.of(new Point(MARGIN, y), new Point(WIDTH - MARGIN, y)), 1, false, Ink.of(Role.OUTLINE)));
        bar(gap / largest);
        boolean exact = first.bound() == Bound.EXACT && second.bound() == Bound.EXACT;
        row(
                TEXT.get("total"),
                first.bound().show(first.value()),
                second.bound().show(second.value()),
                exact ? Numbers.signed(gap) : "",
                true);
        if (!Double.isNaN(first.risk()) && !Double.isNaN(second.risk())) {
            row(TEXT.get("risk"), Numbers.percent(first.risk()), Numbers.percent(second.risk()), "", false);
        }
    }

    private static double part(Candidate candidate, String term) {
        return candidate.terms().getOrDefault(term, 0.0);
    }

    private void row(String name, String first, String second, String difference, boolean bold) {
        words.add(TEXT.get("row", name, first, second));
        cells(List.of(name, first, second, difference), bold, Role.TEXT);
    }

    private void cells(List<String> texts, boolean bold, Role role) {
        text(texts.get(0), MARGIN, 112, 13, bold, Align.LEFT, role);
        text(texts.get(1), 128, 62, 13, bold, Align.RIGHT, role);
        text(texts.get(2), 196, 62, 13, bold, Align.RIGHT, role);
        text(texts.get(3), 344, WIDTH - MARGIN - 344, 13, bold, Align.RIGHT, role);
        y += ROW;
    }

    private void text(String text, double x, double width, double size, boolean bold, Align align, Role role) {
        if (!text.isEmpty()) {
            shapes.add(new Shape.Text(new Area(x, y, width, ROW), text, size, bold, align, Ink.of(role)));
        }
    }

    /** A bar to the right of the axis for a gain and to the left for a loss; {@code share} is from -1 to 1. */
    private void bar(double share) {
        List<Point> axis = List.of(new Point(AXIS, y + 5), new Point(AXIS, y + ROW - 5));
        shapes.add(new Shape.Line(axis, 1, false, Ink.of(Role.MUTED).faded(0.6)));
        double length = Math.abs(share) * LONGEST_BAR;
        if (length > 0.2) {
            Area area = new Area(share > 0 ? AXIS : AXIS - length, y + 8, length, ROW - 16);
            shapes.add(new Shape.Box(area, 2, Ink.of(share > 0 ? Role.ACCENT : Role.BAD)));
        }
    }
}
