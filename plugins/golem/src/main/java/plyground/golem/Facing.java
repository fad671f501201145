package plyground.golem;

import java.util.List;
import java.util.Locale;
import plyground.api.Cell;

/** A compass direction. North is up. */
public enum Facing {
    /** Toward row 1. */
    NORTH,
    /** Toward column D. */
    EAST,
    /** Toward row 4. */
    SOUTH,
    /** Toward column A. */
    WEST;

    /** The four directions, clockwise from north. */
    public static final List<Facing> ALL = List.of(values());

    /** A quarter turn clockwise. */
    public Facing right() {
        return switch (this) {
            case NORTH -> EAST;
            case EAST -> SOUTH;
            case SOUTH -> WEST;
            case WEST -> NORTH;
        };
    }

    /** A half turn. */
    public Facing opposite() {
        return right().right();
    }

    /** A quarter turn anticlockwise. */
    public Facing left() {
        return opposite().right();
    }

    /** The next cell in this direction, which may be off the field. */
    public Cell from(Cell cell) {
        return switch (this) {
            case NORTH -> new Cell(cell.row() - 1, cell.column());
            case EAST -> new Cell(cell.row(), cell.column() + 1);
            case SOUTH -> new Cell(cell.row() + 1, cell.column());
            case WEST -> new Cell(cell.row(), cell.column() - 1);
        };
    }

    /** Its letter in a position. */
    public char letter() {
        return name().charAt(0);
    }

    /** Its name in a sentence. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
