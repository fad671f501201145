package plyground.merge;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import plyground.api.Cell;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;

/** The keyboard's cursor, which is kept in a scene's draft as a cell's name. */
final class Cursor {
    static final Cell CENTER = new Cell(2, 2);

    private Cursor() {}

    static Optional<Cell> in(String draft) {
        return Cell.named(draft).filter(MergeBoard::contains);
    }

    /** The arrow keys, which go round the board's edges. */
    static List<Control> arrows(Cell from, Function<Cell, String> draft) {
        return List.of(
                to(step(from, -1, 0), draft, "UP"),
                to(step(from, 0, 1), draft, "RIGHT"),
                to(step(from, 1, 0), draft, "DOWN"),
                to(step(from, 0, -1), draft, "LEFT"));
    }

    static Control to(Cell cell, Function<Cell, String> draft, String... keys) {
        return Control.of("Go to " + cell.name(), Area.NONE, new Action.Draft(draft.apply(cell)), keys);
    }

    private static Cell step(Cell from, int down, int right) {
        return new Cell(
                Math.floorMod(from.row() + down, MergeBoard.SIZE),
                Math.floorMod(from.column() + right, MergeBoard.SIZE));
    }
}
