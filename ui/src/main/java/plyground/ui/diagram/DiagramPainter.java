package plyground.ui.diagram;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;
import plyground.ui.diagram.Diagram.Card;
import plyground.ui.diagram.Diagram.Column;
import plyground.ui.diagram.Diagram.More;
import plyground.ui.scene.Pen;
import plyground.ui.scene.ScenePainter;
import plyground.ui.scene.Writing;

/**
 * Draws a diagram, on the screen and in every handout alike.
 *
 * @param boardPainter draws a node's board in an area
 */
public record DiagramPainter(Pen pen, Diagram diagram, BiConsumer<Node, Area> boardPainter) {
    /** The radius of a card's corners. */
    public static final double CORNER = 7;

    private static final Ink SURFACE = Ink.of(Role.SURFACE);
    private static final Ink MUTED = Ink.of(Role.MUTED);
    private static final Ink ACCENT = Ink.of(Role.ACCENT);
    private static final Ink QUIET_LINE = MUTED.faded(0.55);
    private static final Ink PILL = MUTED.faded(0.11);

    /** Draws the part of the diagram that lies in {@code view}. */
    public void paint(Rectangle2D view) {
        double left = 0;
        for (Column column : diagram.columns()) {
            if (column.x() >= view.getMinX() && left <= view.getMaxX()) {
                paintEdges(column, view);
            }
            left = column.x() + column.width();
        }
        for (Column column : diagram.columns()) {
            column.cards().stream().filter(card -> touches(view, card.area())).forEach(this::card);
            column.mores().stream().filter(more -> touches(view, more.area())).forEach(this::more);
        }
    }

    /** Of the edges that only pass through the view, a fan's outermost stand for the rest, which lie under them. */
    private void paintEdges(Column column, Rectangle2D view) {
        double reach = view.getHeight() / 4;
        for (More more : column.mores()) {
            if (spans(view, more.from(), more.area())) {
                pen.stroke(curve(more.from(), more.area(), column), 1.1, true, QUIET_LINE);
            }
        }
        for (Card card : column.cards()) {
            Point from = card.from();
            double y = card.area().centerY();
            boolean near = y > view.getMinY() - reach && y < view.getMaxY() + reach;
            if (from != null && (near || ((card.outermost() || card.best()) && spans(view, from, card.area())))) {
                edge(card, from, column);
            }
        }
    }

    private void edge(Card card, Point from, Column column) {
        Node node = card.node();
        double probability = card.edge().probability();
        boolean chance = !Double.isNaN(probability);
        boolean pruned = node.status() == Node.Status.PRUNED;
        Ink ink = card.best() ? ACCENT : chance && !pruned ? Ink.of(Role.CHANCE) : MUTED;
        double thickness = card.best() ? 2.8 : chance && !pruned ? Math.min(4.5, 1 + 7 * probability) : 1.2;
        pen.stroke(curve(from, card.area(), column), thickness, pruned, ink.equals(MUTED) ? QUIET_LINE : ink);
        double y = card.area().centerY();
        double x = column.x() - 7 - column.labelWidth();
        Area above = new Area(x, y - 21, column.labelWidth(), 18);
        Marks.clipped(
                pen, Words.edge(card.edge()), above, Gauge.LABEL_SIZE, !ink.equals(MUTED), Shape.Align.RIGHT, ink);
        if (chance) {
            Area below = new Area(x, y + 3, column.labelWidth(), 15);
            Marks.clipped(pen, node.edge().label(), below, Gauge.NOTE_SIZE, false, Shape.Align.RIGHT, MUTED);
        } else if (pruned) {
            // The two strokes across an edge by which textbooks mark a cut.
            for (double at : new double[] {x - 3, x + 2}) {
                pen.stroke(new Line2D.Double(at - 8, y + 6, at - 3, y - 6), 1.7, false, Ink.of(Role.BAD));
            }
        }
    }

    private static Path2D curve(Point from, Area to, Column column) {
        double level = to.x() - column.labelWidth() - 8;

        Path2D path = new Path2D.Double();
        path.moveTo(from.x(), from.y());
        // The curve falls late, to pass to the right of the badges below its parent.
        path.curveTo(level - 6, from.y(), level - 30, to.centerY(), level, to.centerY());
        path.lineTo(to.x(), to.centerY());
        return path;
    }

    private void card(Card card) {
        Node node = card.node();
        Area area = card.area();
        boolean pruned = node.status() == Node.Status.PRUNED;
        boolean open = node.status() == Node.Status.OPEN;
        var edge = ScenePainter.rounded(area, CORNER);
        pen.fill(edge, SURFACE);
        Area words = board(card);
        if (pruned) {
            pen.fill(edge, SURFACE.faded(0.65));
        }
        pen.stroke(edge, open ? 1.5 : 1.1, pruned, open ? ACCENT : pruned ? MUTED : Ink.of(Role.OUTLINE));
        boolean facts = !node.details().isEmpty() && !card.hidden();
        Area value = new Area(words.x(), words.y(), words.width(), words.height() - (facts ? Gauge.FACTS_HEIGHT : 0));
        Ink ink = pruned ? MUTED : card.hidden() ? ACCENT : Marks.ink(node.kind(), Role.TEXT);
        Marks.tagged(
                pen,
                node.kind(),
                Words.value(node, card.hidden()),
                value,
                pruned ? 12 : diagram.boards().areLow() ? 16 : 14,
                ink);
        if (facts) {
            facts(node, new Area(words.x(), value.y() + value.height() - 4, words.width(), Gauge.FACTS_HEIGHT));
        }
        if (card.folded() > 0 || node.status() == Node.Status.CUT) {
            pill(card.badge(), card.folded() > 0 ? "+" + card.folded() : "…");
        }
    }

    /** Draws a card's board, and returns the room that is left for words. */
    private Area board(Card card) {
        Area area = card.area();
        Area inner = area.inset(Gauge.PADDING - 2);
        if (card.node().position().isEmpty() || !diagram.boards().exist()) {
            return inner;
        }
        if (diagram.boards().areLow()) {
            boardPainter.accept(card.node(), new Area(inner.x(), inner.y(), Gauge.SYMBOL_WIDTH, inner.height()));
            double used = Gauge.SYMBOL_WIDTH - 3;
            return new Area(inner.x() + used, inner.y(), inner.width() - used, inner.height());
        }
        double height = Gauge.boardHeight(diagram.boards());
        boardPainter.accept(
                card.node(), new Area(area.x() + Gauge.PADDING, area.y() + Gauge.PADDING, Gauge.BOARD_WIDTH, height));
        double used = Gauge.PADDING + height;
        return new Area(inner.x(), area.y() + used, inner.width(), area.height() - used);
    }

    /** As many facts as stay legible, two at most. The rest are for the strip below the tree. */
    private void facts(Node node, Area area) {
        String two = firstFacts(node.details(), 2);
        if (Writing.width(two, Gauge.NOTE_SIZE, false) < 1.3 * area.width()) {
            pen.write(Writing.of(new Shape.Text(area, two, Gauge.NOTE_SIZE, false, Shape.Align.CENTER, MUTED)));
        } else {
            Marks.clipped(pen, firstFacts(node.details(), 1), area, Gauge.NOTE_SIZE, false, Shape.Align.CENTER, MUTED);
        }
    }

    private static String firstFacts(Map<String, String> details, int count) {
        return details.entrySet().stream()
                .limit(count)
                .map(fact -> fact.getKey() + " " + fact.getValue())
                .collect(Collectors.joining("  "));
    }

    private void more(More more) {
        pill(more.area(), (more.above() ? "↑ " : "↓ ") + Words.text("more", more.count()));
    }

    private void pill(Area area, String text) {
        var shape = ScenePainter.rounded(area, area.height() / 2);
        pen.fill(shape, SURFACE);
        pen.fill(shape, PILL);
        pen.write(Writing.of(Shape.Text.centered(area.inset(3), text, 11.5, MUTED)));
    }

    private static boolean spans(Rectangle2D view, Point from, Area to) {
        return Math.max(from.y(), to.centerY()) >= view.getMinY() && Math.min(from.y(), to.centerY()) <= view.getMaxY();
    }

    private static boolean touches(Rectangle2D view, Area area) {
        return view.intersects(area.x() - 2, area.y() - 2, area.width() + 60, area.height() + 4);
    }
}
