package plyground.ui.diagram;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.api.explain.Node;
import plyground.ui.scene.Writing;

/** Measures one column: the room that its nodes and the words on their edges need. */
final class Gauge {
    static final double PADDING = 5;
    static final double BOARD_WIDTH = 84;
    static final double SYMBOL_WIDTH = 46;
    static final double VALUE_HEIGHT = 26;
    static final double FACTS_HEIGHT = 12;
    static final double LABEL_SIZE = 12.5;
    static final double NOTE_SIZE = 10.5;

    private static final double MAX_LABEL = 190;
    private static final double LOW_HEIGHT = 38;
    private static final double LOW_VALUE_WIDTH = 82;

    private final Boards boards;
    private final Set<Node.Edge> measured = new HashSet<>();
    private @Nullable Node sample;
    private double labelWidth;
    private boolean facts;

    Gauge(Boards boards) {
        this.boards = boards;
    }

    static double boardHeight(Boards boards) {
        return Math.ceil(Math.min(BOARD_WIDTH / boards.aspect(), 1.5 * BOARD_WIDTH));
    }

    void add(Twig twig) {
        Node node = twig.node();
        Node.Edge edge = twig.edge();
        if (sample == null || (sample.kind() == Node.Kind.LEAF && node.kind() != Node.Kind.LEAF)) {
            sample = node;
        }
        facts |= !node.details().isEmpty();
        if (measured.add(edge)) {
            double label = Writing.width(Words.edge(edge), LABEL_SIZE, true);
            double note = Writing.width(edge.label(), NOTE_SIZE, false);
            labelWidth = Math.min(MAX_LABEL, Math.max(labelWidth, Math.ceil(Math.max(label, note))));
        }
    }

    Node sample() {
        return Objects.requireNonNull(sample);
    }

    double labelWidth() {
        return labelWidth;
    }

    double width() {
        if (boards.areLow()) {
            return LOW_VALUE_WIDTH + (boards.exist() ? SYMBOL_WIDTH : 0) - (facts ? 0 : 12);
        }
        return BOARD_WIDTH + 2 * PADDING;
    }

    double height() {
        double board = PADDING + boardHeight(boards) + VALUE_HEIGHT;
        return boards.areLow() ? LOW_HEIGHT + (facts ? 4 : 0) : board + (facts ? FACTS_HEIGHT : 0);
    }
}
