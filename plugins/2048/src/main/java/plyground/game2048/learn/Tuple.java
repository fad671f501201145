package plyground.game2048.learn;

/**
 * A few cells whose ranks, read together, pick one weight from a table.
 *
 * @param cells a bit for each cell, numbered row by row. They form one or two runs of consecutive cells, so that two
 *     shifts lift them out of a packed board.
 */
record Tuple(String name, int cells) {
    private static final int FEWEST_CELLS = 4;
    private static final int MOST_CELLS = 6;

    static Tuple of(String name, int... cells) {
        int bits = 0;
        for (int cell : cells) {
            bits |= 1 << cell;
        }
        return new Tuple(name, bits);
    }

    Tuple {
        if (!isShape(cells)) {
            throw new IllegalArgumentException(name + " must be four to six cells, in one or two runs");
        }
    }

    static boolean isShape(int cells) {
        int runs = Integer.bitCount(cells & ~(cells << 1));
        return runs <= 2 && Integer.bitCount(cells) >= FEWEST_CELLS && Integer.bitCount(cells) <= MOST_CELLS;
    }

    boolean holds(int cell) {
        return (cells >>> cell & 1) != 0;
    }

    /** How many weights its table has: one for each way to fill its cells. */
    int tableSize() {
        return 1 << (4 * Integer.bitCount(cells));
    }
}
