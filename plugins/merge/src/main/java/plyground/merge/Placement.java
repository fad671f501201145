package plyground.merge;

import plyground.api.Cell;
import plyground.api.Move;

/** The move that puts the next item on a cell. */
public record Placement(Cell cell) implements Move {
    @Override
    public String notation() {
        return cell.name();
    }

    @Override
    public String toString() {
        return notation();
    }
}
