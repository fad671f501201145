package plyground.ui.diagram;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Point;

/** A tree laid out from left to right, a column for each level. It does not change, so any thread may draw it. */
public record Diagram(List<Column> columns, double width, double height, Boards boards) {
    /** The room that the columns' headings take above the diagram. */
    public static final double HEADINGS = 34;

    /**
     * One level of the tree.
     *
     * @param sample a node whose kind and heading stand for the column's
     * @param labelWidth the room for the words on the edges, to the left of {@code x}
     */
    public record Column(Node sample, double x, double width, double labelWidth, List<Card> cards, List<More> mores) {}

    /**
     * A node in its place.
     *
     * @param from where its edge leaves the parent; null at the root
     * @param hidden whether its value is hidden
     * @param best whether its edge is marked as the one taken
     * @param folded how many branches are folded away behind it
     * @param outermost whether it is the first or last of its parent's branches in view
     */
    public record Card(
            Twig twig,
            Node node,
            Node.Edge edge,
            Area area,
            @Nullable Point from,
            boolean hidden,
            boolean best,
            int folded,
            boolean outermost) {
        /** Where the count of folded branches is shown. */
        public Area badge() {
            double width = 19 + 7.5 * Integer.toString(folded).length();
            return new Area(area.x() + area.width() + 4, area.centerY() - 10, width, 20);
        }
    }

    /** A button that stands for a node's branches above or below those in view. */
    public record More(Twig parent, int count, boolean above, Area area, Point from) {}

    /** All cards, column by column and from the top down. */
    public Stream<Card> cards() {
        return columns.stream().flatMap(column -> column.cards().stream());
    }

    /** A twig's card, if it is in view. */
    public Optional<Card> card(Twig twig) {
        return twig.depth() >= columns.size()
                ? Optional.empty()
                : columns.get(twig.depth()).cards().stream()
                        .filter(card -> card.twig() == twig)
                        .findFirst();
    }

    /** The picture in a sentence or two. */
    public String description() {
        return Words.text(
                "description",
                cards().count(),
                cards().findFirst().map(Words::spoken).orElse(""));
    }
}
