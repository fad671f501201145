package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;
import plyground.game2048.packed.Spawn;

/**
 * The bottom of the tree on a packed board, where a search spends most of its time: each spawn, each move after it, and
 * the heuristic. A new tile changes the slide of only one row, so the board is slid once in each direction, and each
 * spawn patches that one row. Up and down are left and right on the transposed board.
 */
final class PackedLastMove {
    private static final long ROW = 0xFFFF;
    private static final long COLUMN = 0x000F_000F_000F_000FL;

    /** Added to the value of a move, by whether it is legal. It spares a branch that the processor cannot predict. */
    private static final double[] UNLESS_LEGAL = {Double.NEGATIVE_INFINITY, 0};

    private final double[] byRow;
    private final double[] byPeak;
    private final boolean usesPeak;
    private final double loss;
    private final Fold fold;
    private final Tally tally;

    /** The best value so far after each spawn, at {@code 2 * cell + rank - 1}. */
    private final double[] best = new double[32];

    PackedLastMove(Tables tables, Fold fold, Tally tally) {
        this.byRow = tables.byLine.packedRows();
        this.byPeak = tables.byPeak;
        this.usesPeak = tables.usesPeak;
        this.loss = tables.loss;
        this.fold = fold;
        this.tally = tally;
    }

    /** Folds in the spawns of {@code firstRank} and up, each worth the heuristic's value after its best move. */
    double fold(double soFar, long board, int firstRank) {
        long columns = Packed.transpose(board);
        long left = Packed.slide(board, Packed.LEFT);
        long right = Packed.slide(board, Packed.RIGHT);
        long up = Packed.slide(columns, Packed.LEFT);
        long down = Packed.slide(columns, Packed.RIGHT);
        long leftT = Packed.transpose(left);
        long rightT = Packed.transpose(right);
        long upT = Packed.transpose(up);
        long downT = Packed.transpose(down);
        double leftV = Packed.sumRows(left, byRow);
        double rightV = Packed.sumRows(right, byRow);
        double upV = Packed.sumRows(up, byRow);
        double downV = Packed.sumRows(down, byRow);
        long free = Packed.freeCells(board);
        double share = 1.0 / Long.bitCount(free);
        double value = soFar;
        for (int rank = firstRank; rank <= Spawn.FOUR; rank++) {
            double p = Spawn.chance(rank) * share;
            for (long rest = free; rest != 0; rest &= rest - 1) {
                int shift = Long.numberOfTrailingZeros(rest);
                int rowShift = shift & 48;
                int columnShift = (shift & 12) << 2;
                long b = board | (long) rank << shift;
                long c = columns | (long) rank << (columnShift + (rowShift >> 2));
                int row = (char) (b >>> rowShift);
                int column = (char) (c >>> columnShift);
                double h = Math.max(
                        patched(b, left, leftT, leftV, rowShift, Packed.slideLeft(row)),
                        patched(b, right, rightT, rightV, rowShift, Packed.slideRight(row)));
                double v = Math.max(
                        patched(c, up, upT, upV, columnShift, Packed.slideLeft(column)),
                        patched(c, down, downT, downV, columnShift, Packed.slideRight(column)));
                value = fold.add(value, p, Math.max(Math.max(h, v), loss));
                tally.nodes++;
            }
        }
        return value;
    }

    private double patched(long before, long slid, long slidT, double slidValue, int shift, int row) {
        int old = (char) (slid >>> shift);
        long change = old ^ row;
        long differs = slid ^ change << shift ^ before;
        int legal = (int) ((differs | -differs) >>> 63);
        tally.nodes += legal;
        long spread = change | change << 24;
        long columns = slidT ^ ((spread | spread << 12) & COLUMN) << (shift >> 2);
        double value = (slidValue - byRow[old]) + (byRow[row] + UNLESS_LEGAL[legal]) + Packed.sumRows(columns, byRow);
        return usesPeak ? value + byPeak[Peaks.of(columns)] : value;
    }

    /** Loaded only for a heuristic that needs it. */
    private static final class Peaks {
        private static final byte[] BY_ROW = new byte[Packed.ROWS];

        static {
            double[] peaks = Tables.PEAKS.packedRows();
            for (int row = 0; row < Packed.ROWS; row++) {
                BY_ROW[row] = (byte) peaks[row];
            }
        }

        static int of(long board) {
            int edge = Math.max(BY_ROW[(char) board], BY_ROW[(char) (board >>> 48)]);
            int inner = Math.max(BY_ROW[(char) (board >>> 16)], BY_ROW[(char) (board >>> 32)]);
            return Math.max(edge, Tables.inner(inner));
        }
    }
}
