package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;
import plyground.game2048.packed.Spawn;

/** The recursion of {@link Search} for the common case: a board in a {@code long}, and a heuristic in tables. */
final class PackedSearch {
    private final RowTables tables;
    private final double loss;
    private final Fold fold;
    private final Cache cache;
    private final Tally tally;

    PackedSearch(RowTables tables, double loss, Fold fold, Cache cache, Tally tally) {
        this.tables = tables;
        this.loss = loss;
        this.fold = fold;
        this.cache = cache;
        this.tally = tally;
    }

    /** The value of a chance node that is not a leaf. */
    double chanceValue(long board, int depth, double reach) {
        int horizon = fold.horizon(depth, reach, Long.bitCount(Packed.freeCells(board)));
        long fingerprint = cache.fingerprint(board, horizon, reach, 0);
        double value = cache.find(fingerprint, tally);
        if (Double.isNaN(value)) {
            long start = tally.nodes;
            value = horizon == Fold.LAST_MOVE ? lastMove(board, true) : expand(board, depth, reach);
            cache.store(fingerprint, value, tally.since(start));
        }
        return value;
    }

    private double expand(long board, int depth, double reach) {
        tally.poll();
        long free = Packed.freeCells(board);
        int count = Long.bitCount(free);
        boolean foursEnd = fold.endsAfter(Spawn.FOUR, depth, reach, count);
        double value = foursEnd ? lastMove(board, false) : fold.start();
        for (int rank = Spawn.TWO; rank <= (foursEnd ? Spawn.TWO : Spawn.FOUR); rank++) {
            double probability = Spawn.chance(rank, count);
            for (long rest = free; rest != 0; rest &= rest - 1) {
                long spawned = board | rank * Long.lowestOneBit(rest);
                value = fold.add(value, probability, bestValue(spawned, depth - 1, reach * probability));
            }
        }
        return value;
    }

    private double bestValue(long board, int depthLeft, double reach) {
        tally.nodes++;
        long up = Packed.slide(board, Packed.UP);
        long right = Packed.slide(board, Packed.RIGHT);
        long down = Packed.slide(board, Packed.DOWN);
        long left = Packed.slide(board, Packed.LEFT);
        return Math.max(
                Math.max(moveValue(board, up, depthLeft, reach), moveValue(board, right, depthLeft, reach)),
                Math.max(moveValue(board, down, depthLeft, reach), moveValue(board, left, depthLeft, reach)));
    }

    /** No value is below the loss, so an illegal move may count as one. */
    private double moveValue(long board, long slid, int depthLeft, double reach) {
        if (slid == board) {
            return loss;
        }
        tally.nodes++;
        return chanceValue(slid, depthLeft, reach);
    }

    /**
     * The bottom of the tree, where a search spends most of its time: each spawn, and the heuristic after each move.
     *
     * <p>The two ranks are written out on purpose. They share most of their work, and a method this long is compiled on
     * its own, where the compiler has room to inline all that it calls.
     */
    private double lastMove(long board, boolean withTwos) {
        Sideways rows = Sideways.of(board, tables);
        Sideways columns = Sideways.of(Packed.transpose(board), tables);
        long free = Packed.freeCells(board);
        double chanceOfTwo = Spawn.chance(Spawn.TWO, Long.bitCount(free));
        double chanceOfFour = Spawn.chance(Spawn.FOUR, Long.bitCount(free));
        double value = fold.start();
        int nodes = 0;
        for (long rest = free; rest != 0; rest &= rest - 1) {
            int shift = Long.numberOfTrailingZeros(rest);
            int row = shift >> 2 & 12;
            int column = shift & 12;
            double afterFour =
                    Math.max(rows.best(row, column, Spawn.FOUR, tables), columns.best(column, row, Spawn.FOUR, tables));
            value = fold.add(value, chanceOfFour, afterFour > loss ? afterFour : loss);
            nodes += 1
                    + Integer.bitCount(rows.ways(row, column, Spawn.FOUR))
                    + Integer.bitCount(columns.ways(column, row, Spawn.FOUR));
            if (withTwos) {
                double afterTwo = Math.max(
                        rows.best(row, column, Spawn.TWO, tables), columns.best(column, row, Spawn.TWO, tables));
                value = fold.add(value, chanceOfTwo, afterTwo > loss ? afterTwo : loss);
                nodes += 1
                        + Integer.bitCount(rows.ways(row, column, Spawn.TWO))
                        + Integer.bitCount(columns.ways(column, row, Spawn.TWO));
            }
        }
        tally.nodes += nodes;
        return value;
    }
}
