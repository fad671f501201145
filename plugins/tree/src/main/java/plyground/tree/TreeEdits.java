package plyground.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The changes that can be made to one node. Each gives the whole new tree, or nothing where it does not apply. */
record TreeEdits(Tree tree, int selected) {
    Optional<Node> retype(NodeType type) {
        Node node = tree.node(selected);
        if (type == node.type() || (type == NodeType.LEAF && selected == Tree.ROOT)) {
            return Optional.empty();
        }
        if (type == NodeType.LEAF) {
            return replace(selected, Node.leaf(0));
        }
        return replace(selected, Node.of(type, node.children().isEmpty() ? List.of(node, node) : node.children()));
    }

    Optional<Node> addBranch() {
        Node node = tree.node(selected);
        if (node.type() == NodeType.LEAF) {
            return Optional.empty();
        }
        List<Node> children = new ArrayList<>(node.children());
        children.add(Node.leaf(0));
        return replace(selected, Node.of(node.type(), children));
    }

    Optional<Node> remove() {
        Node parent = tree.node(tree.parent(selected));
        if (selected == Tree.ROOT || parent.children().size() == 1) {
            return Optional.empty();
        }
        List<Node> children = new ArrayList<>(parent.children());
        children.remove(tree.rank(selected));
        return replace(tree.parent(selected), Node.of(parent.type(), children));
    }

    Optional<Node> setValue(double value) {
        boolean applies = tree.node(selected).type() == NodeType.LEAF && Math.abs(value) <= Tree.MAX_VALUE;
        // Rounding keeps 0.1 + 1 to the decimals that the notation has.
        return applies ? replace(selected, Node.leaf(Math.round(value * 1e6) / 1e6)) : Optional.empty();
    }

    /** Moves the branch's probability to the next tenth up or down. The other branches share the rest equally. */
    Optional<Node> shiftOdds(int direction) {
        Node parent = tree.node(tree.parent(selected));
        int others = parent.children().size() - 1;
        if (parent.type() != NodeType.CHANCE || others == 0) {
            return Optional.empty();
        }
        Fraction now = parent.odds().get(tree.rank(selected));
        long tenths = direction * (Math.floorDiv(direction * 10L * now.numerator(), now.denominator()) + 1);
        if (tenths < 1 || tenths > 9) {
            return Optional.empty();
        }
        List<Fraction> odds = new ArrayList<>(Collections.nCopies(others, new Fraction(10 - tenths, 10L * others)));
        odds.add(tree.rank(selected), new Fraction(tenths, 10));
        return replace(tree.parent(selected), Node.chance(parent.children(), odds));
    }

    private Optional<Node> replace(int number, Node replacement) {
        return Optional.of(tree.with(number, replacement)).filter(Tree::fits);
    }
}
