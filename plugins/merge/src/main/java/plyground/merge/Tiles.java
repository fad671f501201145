package plyground.merge;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** The shapes of a board that lies in a square area. */
record Tiles(Area square) {
    static final List<Cell> CELLS = List.copyOf(Bits.cells(Bits.ALL));

    /** Steps of the theme's scale for the six levels, far enough apart to tell at a glance. */
    private static final List<Integer> STEPS = List.of(1, 3, 6, 9, 12, 16);

    private static final double GAP = 0.02;
    private static final double CORNER = 0.13;

    static Ink ink(int level) {
        return level == 0 ? Ink.of(Role.CELL) : Ink.level(STEPS.get(level - 1));
    }

    static List<Shape> tile(Area area, int level) {
        Shape face = fill(area, ink(level));
        return level == 0
                ? List.of(face)
                : List.of(face, digit(area, Integer.toString(level), ink(level).contrast()));
    }

    static Shape digit(Area area, String text, Ink ink) {
        return Shape.Text.centered(area, text, 0.58 * area.height(), ink);
    }

    static Shape fill(Area area, Ink ink) {
        return new Shape.Box(area, CORNER * area.width(), ink);
    }

    static Shape ring(Area area, double thickness, Role role) {
        return new Shape.Outline(area, CORNER * area.width(), thickness, Ink.of(role));
    }

    Area area(Cell cell) {
        double gap = GAP * square.width();
        double pitch = (square.width() - gap) / MergeBoard.SIZE;
        return new Area(
                square.x() + gap + cell.column() * pitch,
                square.y() + gap + cell.row() * pitch,
                pitch - gap,
                pitch - gap);
    }

    /** The board and its tiles, in a list that the caller may add to. */
    List<Shape> board(MergeBoard board) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape.Box(square, 0.035 * square.width(), Ink.of(Role.BOARD)));
        CELLS.forEach(cell -> shapes.addAll(tile(area(cell), board.level(cell))));
        return shapes;
    }
}
