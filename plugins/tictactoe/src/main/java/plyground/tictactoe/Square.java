package plyground.tictactoe;

import plyground.api.Cell;
import plyground.api.Move;

/** A square of the grid, in reading order, and the move that marks it. */
public enum Square implements Move {
    A1(0),
    B1(1),
    C1(2),
    A2(3),
    B2(4),
    C2(5),
    A3(6),
    B3(7),
    C3(8);

    private final int index;

    Square(int index) {
        this.index = index;
    }

    /** The place in reading order, from 0. */
    public int index() {
        return index;
    }

    @Override
    public String notation() {
        return name();
    }

    /** The square's row and column. */
    public Cell cell() {
        return new Cell(index / 3, index % 3);
    }
}
