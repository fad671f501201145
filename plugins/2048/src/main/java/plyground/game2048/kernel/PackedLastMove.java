package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;
import plyground.game2048.packed.Spawn;

/**
 * The bottom of the tree on a packed board, where a search spends most of its time: each spawn, and the heuristic after
 * each move. Tables value rows and columns alike, so a board and its transpose are worth the same.
 */
record PackedLastMove(RowTables tables, double loss, Fold fold, Tally tally) {
    private static final long ALL_BUT_FIRST_COLUMN = 0xFFF0_FFF0_FFF0_FFF0L;

    /**
     * The value of a chance node with one move to go, or only the share of it that comes from spawning a 4.
     *
     * <p>The two ranks are written out on purpose. They share most of their work, and a method this long is compiled on
     * its own, where the compiler has room to inline all that it calls.
     */
    double value(long node, boolean withTwos) {
        long board = withFewerGaps(node);
        Sideways rows = Sideways.of(board, tables);
        Sideways columns = Sideways.of(Packed.transpose(board), tables);
        long free = Packed.freeCells(board);
        long gapStarts = gapStarts(board);
        double chanceOfTwo = Spawn.chance(Spawn.TWO, Long.bitCount(free));
        double chanceOfFour = Spawn.chance(Spawn.FOUR, Long.bitCount(free));
        double value = fold.start();
        double leftAfterTwo = 0, rightAfterTwo = 0, leftAfterFour = 0, rightAfterFour = 0;
        int nodes = 0;
        for (long rest = free; rest != 0; rest &= rest - 1) {
            int shift = Long.numberOfTrailingZeros(rest);
            int row = shift >> 2 & 12;
            int column = shift & 12;
            // Anywhere in one gap of a row, a new tile slides sideways to the same place.
            if ((Long.lowestOneBit(rest) & gapStarts) != 0) {
                leftAfterFour = rows.left(row, column, Spawn.FOUR, tables);
                rightAfterFour = rows.right(row, column, Spawn.FOUR, tables);
                if (withTwos) {
                    leftAfterTwo = rows.left(row, column, Spawn.TWO, tables);
                    rightAfterTwo = rows.right(row, column, Spawn.TWO, tables);
                }
            }
            int ways = rows.ways(row, column, Spawn.FOUR);
            double sideways = Sideways.better(ways, leftAfterFour, rightAfterFour);
            value = add(value, chanceOfFour, sideways, columns.best(column, row, Spawn.FOUR, tables));
            nodes += 1 + Integer.bitCount(ways) + Integer.bitCount(columns.ways(column, row, Spawn.FOUR));
            if (withTwos) {
                ways = rows.ways(row, column, Spawn.TWO);
                sideways = Sideways.better(ways, leftAfterTwo, rightAfterTwo);
                value = add(value, chanceOfTwo, sideways, columns.best(column, row, Spawn.TWO, tables));
                nodes += 1 + Integer.bitCount(ways) + Integer.bitCount(columns.ways(column, row, Spawn.TWO));
            }
        }
        tally.nodes += nodes;
        return value;
    }

    private double add(double soFar, double probability, double sideways, double upOrDown) {
        double best = Math.max(sideways, upOrDown);
        return fold.add(soFar, probability, best > loss ? best : loss);
    }

    /** The board or its transpose, whichever has fewer gaps in its rows. */
    private static long withFewerGaps(long board) {
        long turned = Packed.transpose(board);
        long ifTurned = ((long) Long.bitCount(gapStarts(turned)) - Long.bitCount(gapStarts(board))) >> 31;
        return board ^ ((board ^ turned) & ifTurned);
    }

    /** The free cells that have no free cell to their left. */
    private static long gapStarts(long board) {
        long free = Packed.freeCells(board);
        return free & ~(free << 4 & ALL_BUT_FIRST_COLUMN);
    }
}
