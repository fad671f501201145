package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Numbers;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** The textbook's symbols: a triangle up for max, down for min, a disc for chance, and a box for a leaf. */
final class Symbols {
    private Symbols() {}

    static List<Shape> of(Tree.Place place, Area area) {
        double size = area.width();
        List<Shape> shapes = new ArrayList<>();
        NodeType type = place.node().type();
        switch (type) {
            case MAX, MIN -> {
                Ink ink = Ink.of(type == NodeType.MAX ? Role.PLAYER_1 : Role.PLAYER_3);
                double up = type == NodeType.MAX ? 1 : -1;
                double base = area.centerY() + up * 0.4 * size;
                List<Point> corners = List.of(
                        new Point(area.centerX(), area.centerY() - up * 0.48 * size),
                        new Point(area.x() + size, base),
                        new Point(area.x(), base));
                shapes.add(new Shape.Polygon(corners, ink));
                Area heart = new Area(area.x(), area.y() + up * 0.13 * size, size, size).inset(0.26 * size);
                shapes.add(Shape.Text.centered(heart, place.name(), 0.4 * size, ink.contrast()));
            }
            case CHANCE -> {
                Ink ink = Ink.of(Role.CHANCE);
                shapes.add(new Shape.Box(area.inset(0.1 * size), 0.4 * size, ink));
                shapes.add(Shape.Text.centered(area.inset(0.2 * size), place.name(), 0.4 * size, ink.contrast()));
            }
            case LEAF -> {
                shapes.add(new Shape.Box(area, 0.18 * size, Ink.of(Role.SURFACE)));
                shapes.add(new Shape.Outline(area, 0.18 * size, 0.045 * size, Ink.of(Role.MUTED)));
                shapes.add(Shape.Text.centered(
                        area.inset(0.13 * size), leaf(place.node()), 0.62 * size, Ink.of(Role.TEXT)));
            }
        }
        return shapes;
    }

    static String leaf(Node leaf) {
        return Numbers.exact(leaf.value()).replace('-', '−');
    }
}
