package plyground.ui.diagram;

import java.util.StringJoiner;
import plyground.api.Numbers;
import plyground.api.explain.Node;
import plyground.ui.widgets.Text;

/** What is written on and said of a node. */
public final class Words {
    private static final Text TEXT = Text.of(Words.class);

    private Words() {}

    /** The way into a node, or a word for the root. */
    public static String name(Node node) {
        return node.edge().label().isEmpty() ? text("root") : node.edge().label();
    }

    /** A node's value with its bound, or the word that stands in for one. */
    public static String value(Node node, boolean hidden) {
        boolean rule = node.kind() == Node.Kind.RULE;
        if (hidden) {
            return "?";
        } else if (!Double.isNaN(node.value())) {
            return node.bound().show(node.value());
        }
        return switch (node.status()) {
            case PRUNED -> text(rule ? "passedOver" : "pruned");
            case OPEN -> "…";
            case BEST -> rule ? text("fires") : "–";
            case SEARCHED, CUT -> "–";
        };
    }

    /** The probability of the way into a node if it has one, or else its label. */
    public static String edge(Node.Edge edge) {
        double probability = edge.probability();
        return Double.isNaN(probability) ? edge.label() : text("probability", Numbers.probability(probability));
    }

    /** A node's short facts, each after its name. */
    public static String facts(Node node, String separator) {
        StringJoiner facts = new StringJoiner(separator);
        node.details().forEach((name, fact) -> facts.add(name + " " + fact));
        return facts.toString();
    }

    /** A card in words, for a screen reader. */
    public static String spoken(Diagram.Card card) {
        Node node = card.node();
        StringJoiner words = new StringJoiner(", ").add(name(node));
        if (!Double.isNaN(card.edge().probability())) {
            words.add(edge(card.edge()));
        }
        words.add(text("kind." + node.kind())).add(card.hidden() ? text("hidden") : value(node, false));
        if (card.best()) {
            words.add(text("best"));
        }
        if (node.status() == Node.Status.CUT) {
            words.add(text("cut"));
        }
        return words.toString();
    }

    static String heading(Node node) {
        return node.heading().isEmpty() ? text("heading." + node.kind()) : node.heading();
    }

    static String text(String key, Object... arguments) {
        return TEXT.get(key, arguments);
    }
}
