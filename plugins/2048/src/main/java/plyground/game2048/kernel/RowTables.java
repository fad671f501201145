package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;

/**
 * A heuristic's {@link Tables} as plain arrays for the 16-bit rows of a packed board. A table of slid rows has two
 * entries for each row: at {@code 2 * row} for a slide to the left, and next to it for one to the right.
 */
final class RowTables {
    /** Each slid row, stood upright as the first column of an empty board. */
    private static final long[] UPRIGHT = new long[2 * Packed.ROWS];

    /** For each row, bit 0 if it can slide to the left and bit 1 if it can slide to the right. */
    private static final byte[] WAYS = new byte[Packed.ROWS];

    private static final byte[] PEAKS = new byte[Packed.ROWS];

    static {
        double[] peaks = Tables.PEAKS.packedRows();
        for (int row = 0; row < Packed.ROWS; row++) {
            int left = Packed.slideLeft(row);
            int right = Packed.slideRight(row);
            UPRIGHT[2 * row] = Packed.transpose(left);
            UPRIGHT[2 * row + 1] = Packed.transpose(right);
            WAYS[row] = (byte) ((left != row ? 1 : 0) | (right != row ? 2 : 0));
            PEAKS[row] = (byte) peaks[row];
        }
    }

    private final double[] byRow;
    private final double[] bySlidRow = new double[2 * Packed.ROWS];
    private final double[] byPeak;
    private final boolean usesPeak;

    RowTables(Tables tables) {
        byRow = tables.byLine.packedRows();
        byPeak = tables.byPeak;
        usesPeak = tables.usesPeak;
        for (int row = 0; row < Packed.ROWS; row++) {
            bySlidRow[2 * row] = byRow[Packed.slideLeft(row)];
            bySlidRow[2 * row + 1] = byRow[Packed.slideRight(row)];
        }
    }

    // Masking an index with the table's length lets the compiler drop its bounds check.

    static long upright(int row, int way) {
        return UPRIGHT[(2 * row + way) & (UPRIGHT.length - 1)];
    }

    static int ways(int row) {
        return WAYS[row & (WAYS.length - 1)];
    }

    double slidValue(int row, int way) {
        return bySlidRow[(2 * row + way) & (bySlidRow.length - 1)];
    }

    /** What a board's rows and its peak add to its value. The rest comes from its columns. */
    double rowsAndPeak(long board) {
        int mask = byRow.length - 1;
        double sum = (byRow[(int) board & mask] + byRow[(int) (board >>> 16) & mask])
                + (byRow[(int) (board >>> 32) & mask] + byRow[(int) (board >>> 48) & mask]);
        return usesPeak ? sum + byPeak[peak(board)] : sum;
    }

    private static int peak(long board) {
        int edge = Math.max(PEAKS[(char) board], PEAKS[(char) (board >>> 48)]);
        int inner = Math.max(PEAKS[(char) (board >>> 16)], PEAKS[(char) (board >>> 32)]);
        return Math.max(edge, Tables.inner(inner));
    }
}
