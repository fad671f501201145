package plyground.game2048.kernel;

import plyground.game2048.packed.Packed;
import plyground.game2048.packed.Spawn;

/** The recursion of {@link Search} for the common case: a board in a {@code long}, and a heuristic in tables. */
final class PackedSearch {
    private final PackedLastMove lastMove;
    private final double loss;
    private final Fold fold;
    private final Cache cache;
    private final Tally tally;

    PackedSearch(RowTables tables, double loss, Fold fold, Cache cache, Tally tally) {
        this.lastMove = new PackedLastMove(tables, loss, fold, tally);
        this.loss = loss;
        this.fold = fold;
        this.cache = cache;
        this.tally = tally;
    }

    /** The value of a chance node that is not a leaf. */
    double chanceValue(long board, int depth, double reach) {
        int freeCells = Long.bitCount(Packed.freeCells(board));
        if (fold.endsAfter(Spawn.TWO, depth, reach, freeCells)) {
            return lastMoveValue(board);
        }
        long fingerprint = cache.fingerprint(board, fold.horizon(depth, reach, freeCells), reach, 0);
        double value = cache.find(fingerprint, tally);
        if (Double.isNaN(value)) {
            long start = tally.nodes;
            value = expand(board, depth, reach);
            cache.store(fingerprint, value, tally.since(start));
        }
        return value;
    }

    private double lastMoveValue(long board) {
        long fingerprint = cache.fingerprint(board, Fold.LAST_MOVE, 0, 0);
        double value = cache.find(fingerprint, tally);
        if (Double.isNaN(value)) {
            long start = tally.nodes;
            value = lastMove.value(board, true);
            cache.store(fingerprint, value, tally.since(start));
        }
        return value;
    }

    private double expand(long board, int depth, double reach) {
        tally.poll();
        long free = Packed.freeCells(board);
        int count = Long.bitCount(free);
        boolean foursEnd = fold.endsAfter(Spawn.FOUR, depth, reach, count);
        double value = foursEnd ? lastMove.value(board, false) : fold.start();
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
}
