package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;

/**
 * A packed board slid to the left and to the right, kept so as to value those two moves after any spawn. A new tile
 * changes the slide of only its own row, so only that row is slid again. Up and down are the same on the transposed
 * board.
 *
 * <p>A <em>place</em> is a row's or a column's number times 4: how far its cell is shifted in a line that crosses it.
 *
 * @param leftColumns the board slid to the left and then transposed, so that its columns can be looked up as rows
 * @param leftValue the heuristic's sum over the rows of the board slid to the left
 * @param otherWays at each row's place, the {@link Packed#legalInRow ways} in which any other row can slide
 */
record Sideways(long board, long leftColumns, long rightColumns, double leftValue, double rightValue, int otherWays) {
    private static final long FIRST_COLUMN = 0x000F_000F_000F_000FL;
    private static final int BOTH_WAYS = 1 << Packed.LEFT | 1 << Packed.RIGHT;

    /** Added to a move's value, by the legal ways. It spares a branch that the processor could not predict. */
    private static final double[] UNLESS_LEFT = minusInfinityUnless(Packed.LEFT);

    private static final double[] UNLESS_RIGHT = minusInfinityUnless(Packed.RIGHT);

    static Sideways of(long board, RowTables tables) {
        long left = Packed.slide(board, Packed.LEFT);
        long right = Packed.slide(board, Packed.RIGHT);
        int ways = Packed.legalInRow((char) board)
                | Packed.legalInRow((char) (board >>> 16)) << 4
                | Packed.legalInRow((char) (board >>> 32)) << 8
                | Packed.legalInRow((char) (board >>> 48)) << 12;
        int twice = ways | ways << 16;
        return new Sideways(
                board,
                Packed.transpose(left),
                Packed.transpose(right),
                tables.rows(left),
                tables.rows(right),
                twice >>> 4 | twice >>> 8 | twice >>> 12);
    }

    /** A bit for each of left and right that is legal after a spawn. */
    int ways(int rowPlace, int columnPlace, int rank) {
        return (otherWays >>> rowPlace | Packed.legalInRow(spawned(rowPlace, columnPlace, rank))) & BOTH_WAYS;
    }

    /** The heuristic's value after a spawn and a slide to the left, legal or not. */
    double left(int rowPlace, int columnPlace, int rank, RowTables tables) {
        double otherRows = leftValue - tables.row(Packed.slideLeft(spawned(rowPlace, columnPlace, 0)));
        return otherRows
                + withRow(Packed.slideLeft(spawned(rowPlace, columnPlace, rank)), rowPlace, leftColumns, tables);
    }

    /** The heuristic's value after a spawn and a slide to the right, legal or not. */
    double right(int rowPlace, int columnPlace, int rank, RowTables tables) {
        double otherRows = rightValue - tables.row(Packed.slideRight(spawned(rowPlace, columnPlace, 0)));
        return otherRows
                + withRow(Packed.slideRight(spawned(rowPlace, columnPlace, rank)), rowPlace, rightColumns, tables);
    }

    /** The higher of the values whose {@link #ways} are legal, or minus infinity if neither is. */
    static double better(int ways, double left, double right) {
        return Math.max(left + UNLESS_LEFT[ways], right + UNLESS_RIGHT[ways]);
    }

    /** The {@link #better} of the two moves after a spawn. */
    double best(int rowPlace, int columnPlace, int rank, RowTables tables) {
        return better(
                ways(rowPlace, columnPlace, rank),
                left(rowPlace, columnPlace, rank, tables),
                right(rowPlace, columnPlace, rank, tables));
    }

    private int spawned(int rowPlace, int columnPlace, int rank) {
        return (char) ((board >>> (4 * rowPlace)) + rank * (1L << columnPlace));
    }

    /** The value of a row, plus that of the columns once it is put in its place. */
    private static double withRow(long row, int rowPlace, long columns, RowTables tables) {
        long lane = 1L << rowPlace;
        long spread = row | row << 24;
        long upright = (spread | spread << 12) & FIRST_COLUMN;
        return tables.row(row) + tables.rowsAndPeak((columns & ~(FIRST_COLUMN * lane)) | upright * lane);
    }

    private static double[] minusInfinityUnless(int direction) {
        double[] byWays = new double[BOTH_WAYS + 1];
        for (int ways = 0; ways <= BOTH_WAYS; ways++) {
            byWays[ways] = (ways >> direction & 1) == 0 ? Double.NEGATIVE_INFINITY : 0;
        }
        return byWays;
    }
}
