package plyground.api;

import java.util.Optional;

/** A square of a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** Reads a name such as {@code B3}, in any letter case. The caller checks that it is on the board. */
    public static Optional<Cell> named(String name) {
        if (name.length() != 2) {
            return Optional.empty();
        }
        int column = Character.toUpperCase(name.charAt(0)) - 'A';
        int row = name.charAt(1) - '1';
        boolean valid = column >= 0 && column < 26 && row >= 0 && row < 9;
        return valid ? Optional.of(new Cell(row, column)) : Optional.empty();
    }

    /** The column's letter and the row's number: {@code A1} is the top left. */
    public String name() {
        return Character.toString('A' + column) + (row + 1);
    }
}
