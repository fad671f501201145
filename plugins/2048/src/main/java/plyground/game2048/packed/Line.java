package plyground.game2048.packed;

/** A row or column of up to six cells in an {@code int}, with five bits for each rank and the first cell lowest. */
public final class Line {
    private static final int BITS = 5;
    private static final int CELL = (1 << BITS) - 1;

    private Line() {}

    /** The rank in a cell of a line. */
    public static int rank(int line, int index) {
        return line >>> (BITS * index) & CELL;
    }

    /** A line with one tile in it. Lines with tiles in different cells combine with {@code |}. */
    public static int of(int index, int rank) {
        return rank << (BITS * index);
    }

    static int pack(int[] ranks) {
        int line = 0;
        for (int i = 0; i < ranks.length; i++) {
            line |= of(i, ranks[i]);
        }
        return line;
    }

    static int[] unpack(int line, int length) {
        int[] ranks = new int[length];
        for (int i = 0; i < length; i++) {
            ranks[i] = rank(line, i);
        }
        return ranks;
    }
}
