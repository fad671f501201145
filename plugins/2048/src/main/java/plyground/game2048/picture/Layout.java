package plyground.game2048.picture;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.game2048.Board;

/**
 * Where the parts of a board lie, and the shapes that every picture of it is made from.
 *
 * @param size the number of cells a side
 * @param margin the room around the board
 * @param gapShare the gap between cells, as a share of the distance from one cell to the next
 * @param textShare the height of a short number, as a share of its cell
 */
record Layout(int size, double margin, double gapShare, double textShare) {
    static final double BOARD = 100;
    static final double ARROW_RADIUS = 5.5;

    /** Leaves room for the hint, which sits on the board's edge. */
    static Layout full(Board board) {
        return new Layout(board.size(), ARROW_RADIUS + 0.5, 0.11, 0.46);
    }

    /** Thin gaps and large numbers, to be legible when tiny. */
    static Layout small(Board board) {
        return new Layout(board.size(), 0, 0.07, 0.56);
    }

    /** Row by row. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            cells.add(new Cell(cell / size, cell % size));
        }
        return cells;
    }

    Area board() {
        return new Area(margin, margin, BOARD, BOARD);
    }

    Area area(Cell cell) {
        double first = margin + gap();
        return new Area(first + cell.column() * pitch(), first + cell.row() * pitch(), side(), side());
    }

    Point center(Cell cell) {
        return area(cell).center();
    }

    /** The board with every cell free, in a list to add to. */
    List<Shape> background() {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape.Box(board(), 2.5, Ink.of(Role.BOARD)));
        cells().forEach(cell -> shapes.add(new Shape.Box(area(cell), radius(), Ink.of(Role.CELL))));
        return shapes;
    }

    /** The board with its tiles, in a list to add to. */
    List<Shape> still(Board board) {
        List<Shape> shapes = background();
        cells().forEach(cell -> shapes.addAll(tile(board, cell)));
        return shapes;
    }

    /** The tile that a board has in a cell: nothing if the cell is free. */
    List<Shape> tile(Board board, Cell cell) {
        return tile(board.rank(cell.row(), cell.column()), cell);
    }

    List<Shape> tile(int rank, Cell cell) {
        if (rank == 0) {
            return List.of();
        }
        Ink ink = Ink.level(rank);
        return List.of(
                new Shape.Box(area(cell), radius(), ink), label(Integer.toString(1 << rank), cell, ink.contrast()));
    }

    /** A long number shrinks to the width of its cell. */
    Shape label(String text, Cell cell, Ink ink) {
        return Shape.Text.centered(area(cell).inset(gap() * 0.8), text, side() * textShare, ink);
    }

    /** A ring in the gap around a cell, so that it hides no digit. */
    Shape ring(Cell cell, Role role) {
        double thickness = pitch() * 0.09;
        return new Shape.Outline(area(cell).inset(-gap() / 4), radius() * 1.5, thickness, Ink.of(role));
    }

    Scene scene(List<Shape> shapes, List<Control> controls, String description) {
        return new Scene(BOARD + 2 * margin, BOARD + 2 * margin, shapes, controls, description);
    }

    private double pitch() {
        return BOARD / (size + gapShare);
    }

    private double gap() {
        return pitch() * gapShare;
    }

    private double side() {
        return pitch() - gap();
    }

    private double radius() {
        return side() * 0.07;
    }
}
