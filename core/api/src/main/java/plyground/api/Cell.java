package plyground.api;

import java.util.Optional;
import java.util.regex.Pattern;

/** A square of a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][1-9][0-9]?");

    /** Reads a name from {@code A1} to {@code Z99}, in any letter case. The caller checks that it is on the board. */
    public static Optional<Cell> named(String name) {
        return NAME.matcher(name).matches()
                ? Optional.of(
                        new Cell(Integer.parseInt(name.substring(1)) - 1, Character.toUpperCase(name.charAt(0)) - 'A'))
                : Optional.empty();
    }

    /** The column's letter and the row's number: {@code A1} is the top left. */
    public String name() {
        return Character.toString('A' + column) + (row + 1);
    }
}
