package plyground.game2048.kernel;

/**
 * A packed board slid to the left and to the right, kept so as to value those two moves after any spawn. A new tile
 * changes the slide of only its own row, so only that row is slid again. Up and down are the same on the transposed
 * board.
 *
 * <p>A <em>place</em> is a row's or a column's number times 4, which is how far its bits are shifted in a line.
 *
 * @param left the board slid to the left, then transposed, so that its columns can be looked up as rows
 * @param leftValue the heuristic's sum over the rows of that slid board
 * @param otherWays at each row's place, the {@link RowTables#ways} in which any of the other three rows can slide
 */
record Sideways(long board, long left, long right, double leftValue, double rightValue, int otherWays) {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final long FIRST_COLUMN = 0x000F_000F_000F_000FL;

    /** Added to a move's value, by the legal ways. It spares a branch that the processor could not predict. */
    private static final double NO = Double.NEGATIVE_INFINITY;

    private static final double[] UNLESS_LEFT = {NO, 0, NO, 0};
    private static final double[] UNLESS_RIGHT = {NO, NO, 0, 0};

    static Sideways of(long board, RowTables tables) {
        int a = (char) board;
        int b = (char) (board >>> 16);
        int c = (char) (board >>> 32);
        int d = (char) (board >>> 48);
        int ways = RowTables.ways(a) | RowTables.ways(b) << 4 | RowTables.ways(c) << 8 | RowTables.ways(d) << 12;
        int twice = ways | ways << 16;
        return new Sideways(
                board,
                upright(a, b, c, d, LEFT),
                upright(a, b, c, d, RIGHT),
                value(a, b, c, d, LEFT, tables),
                value(a, b, c, d, RIGHT, tables),
                twice >>> 4 | twice >>> 8 | twice >>> 12);
    }

    /** The {@link RowTables#ways} that are legal after a spawn. */
    int ways(int rowPlace, int columnPlace, int rank) {
        return (otherWays >>> rowPlace | RowTables.ways(row(rowPlace) + rank * (1 << columnPlace))) & 3;
    }

    /** The heuristic's value after a spawn and the better of the two moves, or minus infinity if neither is legal. */
    double best(int rowPlace, int columnPlace, int rank, RowTables tables) {
        int row = row(rowPlace);
        int spawned = row + rank * (1 << columnPlace);
        int ways = ways(rowPlace, columnPlace, rank);
        long lane = 1L << rowPlace;
        long others = ~(FIRST_COLUMN * lane);
        double afterLeft = leftValue - tables.slidValue(row, LEFT) + tables.slidValue(spawned, LEFT) + UNLESS_LEFT[ways]
                + tables.rowsAndPeak((left & others) | RowTables.upright(spawned, LEFT) * lane);
        double afterRight = rightValue - tables.slidValue(row, RIGHT) + tables.slidValue(spawned, RIGHT) + UNLESS_RIGHT[ways]
                + tables.rowsAndPeak((right & others) | RowTables.upright(spawned, RIGHT) * lane);
        return Math.max(afterLeft, afterRight);
    }

    private int row(int place) {
        return (char) (board >>> (4 * place));
    }

    private static long upright(int a, int b, int c, int d, int way) {
        return RowTables.upright(a, way)
                | RowTables.upright(b, way) << 4
                | RowTables.upright(c, way) << 8
                | RowTables.upright(d, way) << 12;
    }

    private static double value(int a, int b, int c, int d, int way, RowTables tables) {
        return (tables.slidValue(a, way) + tables.slidValue(b, way))
                + (tables.slidValue(c, way) + tables.slidValue(d, way));
    }
}
