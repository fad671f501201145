package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** Draws a tree from the top down, in layers: branches under labels under nodes. */
final class Blackboard {
    /** Low on a branch, where it is far enough from its siblings for a label. */
    private static final double LABEL_PLACE = 0.7;

    private final Tree tree;
    private final Layout layout;
    private final List<Shape> lines = new ArrayList<>();
    private final List<Shape> labels = new ArrayList<>();

    /** Starts with every branch, each probability, and a halo round the {@code focus}. */
    Blackboard(Tree tree, int focus) {
        this.tree = tree;
        this.layout = new Layout(tree, focus);
        Area around = layout.area(focus);
        Area halo = around.inset(-(tree.children(focus).isEmpty() ? 0.09 : 0.14) * around.width());
        lines.add(new Shape.Box(halo, 0.25 * halo.width(), Ink.of(Role.ACCENT).faded(0.14)));
        labels.add(new Shape.Outline(halo, 0.25 * halo.width(), 0.45, Ink.of(Role.ACCENT)));
        for (int node : layout.nodes()) {
            Node parent = tree.node(tree.parent(node));
            boolean byChance = parent.type() == NodeType.CHANCE;
            stress(
                    node,
                    0.35,
                    byChance
                            ? Ink.of(Role.CHANCE).faded(0.7)
                            : Ink.of(Role.MUTED).faded(0.7));
            if (byChance && layout.hasBranchAbove(node)) {
                label(node, parent.odds().get(tree.rank(node)).text(), Role.CHANCE);
            }
        }
    }

    Layout layout() {
        return layout;
    }

    /** Draws over the branch that leads to a node, if it is shown. */
    void stress(int node, double thickness, Ink ink) {
        if (layout.shows(node) && layout.hasBranchAbove(node)) {
            lines.add(new Shape.Line(List.of(along(node, 0), along(node, 1)), thickness, false, ink));
        }
    }

    /** Writes on the branch that leads to a node, as large as the branches beside it allow. */
    void label(int node, String text, Role role) {
        List<Integer> siblings = tree.children(tree.parent(node));
        double gap = Layout.WIDTH;
        for (int i = 1; i < siblings.size(); i++) {
            gap = Math.min(
                    gap,
                    along(siblings.get(i), LABEL_PLACE).x()
                            - along(siblings.get(i - 1), LABEL_PLACE).x());
        }
        double drop = along(node, 1).y() - along(node, 0).y();
        int longest = Math.max(text.length(), longestProbability(tree.node(tree.parent(node))));
        double size = Math.min(Math.min(4, 0.36 * drop), gap / (0.58 * longest + 0.5));
        double width = size * (0.58 * text.length() + 0.2);
        Point center = along(node, LABEL_PLACE);
        Area area = new Area(center.x() - width / 2, center.y() - 0.65 * size, width, 1.3 * size);
        labels.add(new Shape.Box(area, 0.4 * size, Ink.of(Role.SURFACE)));
        labels.add(Shape.Text.centered(area, text, size, Ink.of(role)));
    }

    List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>(lines);
        shapes.addAll(labels);
        for (int node : layout.nodes()) {
            Area area = layout.area(node);
            shapes.addAll(Symbols.of(tree.place(node), area));
            if (layout.isFolded(node)) {
                shapes.add(dots(area, 1));
            } else if (node != Tree.ROOT && !layout.hasBranchAbove(node)) {
                shapes.add(dots(area, -0.7));
            }
        }
        return shapes;
    }

    private static int longestProbability(Node parent) {
        if (parent.type() != NodeType.CHANCE) {
            return 0;
        }
        return parent.odds().stream()
                .mapToInt(odds -> odds.text().length())
                .max()
                .orElse(0);
    }

    private static Shape dots(Area node, double down) {
        Area beside = new Area(node.x(), node.y() + 0.8 * down * node.height(), node.width(), node.height());
        return Shape.Text.centered(beside, "···", 0.5 * node.height(), Ink.of(Role.MUTED));
    }

    /** A point on the branch that leads to a node, from 0 at the parent's foot to 1 at the node's head. */
    private Point along(int node, double share) {
        Area from = layout.area(tree.parent(node));
        Area to = layout.area(node);
        double startY = from.centerY() + 0.4 * from.height();
        double endY = to.centerY() - (tree.children(node).isEmpty() ? 0.5 : 0.4) * to.height();
        return new Point(from.centerX() + share * (to.centerX() - from.centerX()), startY + share * (endY - startY));
    }
}
