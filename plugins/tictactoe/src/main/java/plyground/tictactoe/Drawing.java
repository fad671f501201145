package plyground.tictactoe;

import java.util.ArrayList;
import java.util.List;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** The shapes of the grid and its marks. */
final class Drawing {
    static final double SIZE = 100;
    private static final double GAP = 3;
    private static final double PITCH = (SIZE - GAP) / 3;
    private static final double RADIUS = 2.5;
    private static final double STROKE = 3.6;

    private Drawing() {}

    static Area area(Square square) {
        return new Area(
                GAP + square.cell().column() * PITCH, GAP + square.cell().row() * PITCH, PITCH - GAP, PITCH - GAP);
    }

    static Point center(Square square) {
        return area(square).center();
    }

    /** The board and its marks, in a list that the caller may add to. */
    static List<Shape> board(Grid grid) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape.Box(new Area(0, 0, SIZE, SIZE), 2 * RADIUS, Ink.of(Role.OUTLINE)));
        for (Square square : Square.values()) {
            shapes.add(new Shape.Box(area(square), RADIUS, Ink.of(Role.SURFACE)));
        }
        grid.winningLine()
                .map(line -> List.of(center(line.first()), center(line.last())))
                .ifPresent(ends -> shapes.add(
                        new Shape.Line(ends, 26, false, Ink.of(Role.GOOD).faded(0.22))));
        for (Square square : Square.values()) {
            shapes.addAll(mark(square, grid.at(square), 1));
        }
        return shapes;
    }

    static List<Shape> mark(Square square, char mark, double opacity) {
        if (mark == 'O') {
            Area ring = area(square).inset(6.5);
            Ink ink = Ink.of(Role.PLAYER_2).faded(opacity);
            return List.of(new Shape.Outline(ring, ring.width() / 2, STROKE, ink));
        }
        Ink ink = Ink.of(Role.PLAYER_1).faded(opacity);
        return mark == 'X' ? List.of(stroke(center(square), 7, ink), stroke(center(square), -7, ink)) : List.of();
    }

    static Shape ring(Square square, Role role) {
        return new Shape.Outline(area(square), RADIUS, 1.6, Ink.of(role));
    }

    private static Shape stroke(Point center, double slant, Ink ink) {
        Point top = new Point(center.x() - slant, center.y() - Math.abs(slant));
        Point bottom = new Point(center.x() + slant, center.y() + Math.abs(slant));
        return new Shape.Line(List.of(top, bottom), STROKE, false, ink);
    }
}
