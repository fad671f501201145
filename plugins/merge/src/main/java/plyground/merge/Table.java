package plyground.merge;

import java.util.List;
import java.util.stream.Collectors;
import plyground.api.Cell;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** What every full-size scene shares: a strip for the next item, above the board and the names of its cells. */
final class Table {
    static final double WIDTH = 105;
    static final double HEIGHT = 122;
    static final Tiles TILES = new Tiles(new Area(5, 16, 100, 100));
    static final Area NEXT = new Area(19, 0.5, 13, 13);

    private Table() {}

    static List<Shape> board(MergeBoard board) {
        List<Shape> shapes = TILES.board(board);
        shapes.add(label(new Area(5.5, NEXT.y(), 13, NEXT.height()), "Next", Shape.Align.LEFT, Role.MUTED));
        for (int i = 0; i < MergeBoard.SIZE; i++) {
            Cell cell = new Cell(i, i);
            Area area = TILES.area(cell);
            shapes.add(coordinate(
                    new Area(area.x(), 116.5, area.width(), 5.5), cell.name().substring(0, 1)));
            shapes.add(coordinate(
                    new Area(0, area.y(), 3.6, area.height()), cell.name().substring(1)));
        }
        return shapes;
    }

    static List<Shape> nextItem(int level) {
        if (level == MergeBoard.UNDRAWN) {
            return List.of(Tiles.ring(NEXT, 0.5, Role.OUTLINE), Tiles.digit(NEXT, "?", Ink.of(Role.MUTED)));
        }
        Area frame = NEXT.inset(-0.5);
        List<Shape> tile = Tiles.tile(NEXT.inset(0.4), level);
        return List.of(Tiles.fill(frame, Ink.of(Role.BOARD)), tile.get(0), tile.get(1));
    }

    static Shape status(String text, Role role) {
        return label(new Area(36, NEXT.y(), 68.5, NEXT.height()), text, Shape.Align.RIGHT, role);
    }

    static Shape label(Area area, String text, Shape.Align align, Role role) {
        return new Shape.Text(area, text, 4.6, false, align, Ink.of(role));
    }

    static Scene scene(MergeBoard board, List<Shape> shapes, List<Control> controls, String status) {
        return new Scene(
                WIDTH, HEIGHT, shapes, controls, status.isEmpty() ? describe(board) : status + ". " + describe(board));
    }

    static String describe(MergeBoard board) {
        String items = Tiles.CELLS.stream()
                .filter(cell -> !board.isFree(cell))
                .map(cell -> board.level(cell) + " on " + cell.name())
                .collect(Collectors.joining(", "));
        String next = switch (board.kind()) {
            case DECISION -> "The next item is " + board.next() + ". ";
            case CHANCE -> "The next item is being drawn. ";
            case OVER -> "The game is over. ";
        };
        return next + (items.isEmpty() ? "The board is empty" : items) + ".";
    }

    private static Shape coordinate(Area area, String text) {
        return new Shape.Text(area, text, 3.8, false, Shape.Align.CENTER, Ink.of(Role.MUTED));
    }
}
