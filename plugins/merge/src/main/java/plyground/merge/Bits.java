package plyground.merge;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;

/**
 * Sets of cells as the bits of an {@code int}. Each row takes six bits and leaves the last unused, so a set shifted
 * sideways falls off the board instead of wrapping into the next row.
 */
final class Bits {
    static final int STRIDE = 6;
    static final int ALL = 0b011111_011111_011111_011111_011111;

    private Bits() {}

    static int of(Cell cell) {
        return 1 << (cell.row() * STRIDE + cell.column());
    }

    static int count(int cells) {
        return Integer.bitCount(cells);
    }

    /** The cells that touch one of these. */
    static int beside(int cells) {
        return (cells << 1 | cells >>> 1 | cells << STRIDE | cells >>> STRIDE) & ALL;
    }

    /** The cells that touch two or more of these. */
    static int besideTwo(int cells) {
        int east = cells << 1;
        int west = cells >>> 1;
        int south = cells << STRIDE;
        int north = cells >>> STRIDE;
        return ((east & west) | (south & north) | ((east | west) & (south | north))) & ALL;
    }

    /** How many sides the cells of one set share with those of another. */
    static int sharedSides(int some, int others) {
        return count(some & others << 1)
                + count(some & others >>> 1)
                + count(some & others << STRIDE)
                + count(some & others >>> STRIDE);
    }

    /** The cells of a set, in reading order. */
    static List<Cell> cells(int cells) {
        List<Cell> list = new ArrayList<>();
        for (int left = cells; left != 0; left &= left - 1) {
            int index = Integer.numberOfTrailingZeros(left);
            list.add(new Cell(index / STRIDE, index % STRIDE));
        }
        return list;
    }
}
