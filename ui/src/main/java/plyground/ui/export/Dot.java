package plyground.ui.export;

import java.util.HashMap;
import java.util.Map;
import plyground.api.explain.Node;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Twig;
import plyground.ui.diagram.Words;
import plyground.ui.theme.Theme;

/** Writes a tree for Graphviz, from the top down and in the textbook's shapes. */
final class Dot {
    private final StringBuilder out = new StringBuilder();
    private final Map<Twig, String> ids = new HashMap<>();

    private Dot() {}

    static String of(Diagram diagram) {
        Dot dot = new Dot();
        for (Diagram.Column column : diagram.columns()) {
            column.mores().stream().filter(Diagram.More::above).forEach(more -> dot.more(more.parent(), more.count()));
            column.cards().forEach(dot::card);
            column.mores().stream()
                    .filter(more -> !more.above())
                    .forEach(more -> dot.more(more.parent(), more.count()));
        }
        return """
                digraph search {
                  ordering=out; nodesep=0.4; ranksep=0.6;
                  node [fontname="Helvetica", fontsize=11, margin=0.02, width=0.55, height=0.45];
                  edge [fontname="Helvetica", fontsize=10, arrowhead=none];
                %s}
                """.formatted(dot.out);
    }

    private void card(Diagram.Card card) {
        Node node = card.node();
        String id = "n" + ids.size();
        ids.put(card.twig(), id);
        boolean pruned = node.status() == Node.Status.PRUNED;
        String shape = switch (node.kind()) {
            case MAX -> "triangle";
            case MIN -> "invtriangle";
            case CHANCE -> "ellipse";
            case LEAF -> "box";
            case RULE -> "diamond";
        };
        out.append("  %s [shape=%s, label=%s, tooltip=%s"
                .formatted(id, shape, quote(Words.value(node, card.hidden())), quote(node.position())));
        if (!card.hidden() && !node.details().isEmpty()) {
            out.append(", xlabel=").append(quote(Words.facts(node, "\n")));
        }
        out.append(pruned ? ", style=dashed" + coloured(Role.MUTED) : "").append("];\n");
        if (card.from() != null) {
            boolean chance = !Double.isNaN(card.edge().probability());
            String label = " " + node.edge().label() + (chance ? "\n " + Words.edge(card.edge()) : "");
            String style = pruned
                    ? ", style=dashed" + coloured(Role.MUTED)
                    : card.best() ? ", penwidth=2.5" + coloured(Role.ACCENT) : chance ? coloured(Role.CHANCE) : "";
            out.append(
                    "  %s -> %s [label=%s%s];\n".formatted(ids.get(card.twig().parent()), id, quote(label), style));
        }
        if (card.folded() > 0) {
            more(card.twig(), card.folded());
        }
    }

    private void more(Twig parent, int count) {
        String id = "more" + out.length();
        out.append("  %s [shape=plaintext, label=\"+%s\"%s];\n".formatted(id, count, coloured(Role.MUTED)));
        out.append("  %s -> %s [style=dotted];\n".formatted(ids.get(parent), id));
    }

    private static String coloured(Role role) {
        return ", color=\"#%1$06x\", fontcolor=\"#%1$06x\""
                .formatted(Theme.CLASSIC.colour(Ink.of(role)).getRGB() & 0xffffff);
    }

    /** Graphviz reads backslash codes and HTML entities even in a quoted string. */
    private static String quote(String text) {
        String escaped = text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;")
                .replace("\n", "\\n");
        return '"' + escaped.replaceAll("\\p{Cc}", " ") + '"';
    }
}
