package plyground.tree;

import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import plyground.api.Numbers;

/**
 * A tree as it is written.
 *
 * @param value a leaf's worth to MAX, and 0 in any other node
 * @param odds a probability for each child, which counts only in a chance node
 */
record Node(NodeType type, double value, List<Node> children, List<Fraction> odds) {
    Node {
        children = List.copyOf(children);
        odds = List.copyOf(odds);
    }

    static Node leaf(double value) {
        return new Node(NodeType.LEAF, value, List.of(), List.of());
    }

    /** An inner node. If it is a chance node, its children are equally likely. */
    static Node of(NodeType type, List<Node> children) {
        return new Node(type, 0, children, Collections.nCopies(children.size(), new Fraction(1, children.size())));
    }

    static Node chance(List<Node> children, List<Fraction> odds) {
        return new Node(NodeType.CHANCE, 0, children, odds);
    }

    /** A search needs a decision to start from, and gives values from the side of whoever makes it. */
    Node underMax() {
        return type == NodeType.MAX ? this : of(NodeType.MAX, List.of(this));
    }

    int size() {
        return 1 + children.stream().mapToInt(Node::size).sum();
    }

    /** The number of branches on the longest way down to a leaf. */
    int height() {
        return children.stream().mapToInt(child -> child.height() + 1).max().orElse(0);
    }

    String text() {
        if (type == NodeType.LEAF) {
            return Numbers.exact(value);
        }
        StringJoiner text = new StringJoiner(", ", type.word() + "(", ")");
        for (int i = 0; i < children.size(); i++) {
            String probability = type == NodeType.CHANCE ? odds.get(i).text() + ": " : "";
            text.add(probability + children.get(i).text());
        }
        return text.toString();
    }
}
