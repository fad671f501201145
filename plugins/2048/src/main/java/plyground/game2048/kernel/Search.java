package plyground.game2048.kernel;

import org.jspecify.annotations.Nullable;
import plyground.api.Context;
import plyground.api.Evaluator;
import plyground.api.kernel.Lookahead;
import plyground.game2048.Board;
import plyground.game2048.packed.Grid;
import plyground.game2048.packed.PackedGrid;
import plyground.game2048.packed.Spawn;
import plyground.game2048.packed.WideGrid;

/**
 * One thread's expectimax or minimax. A node is cached under everything that its value depends on, so the cache changes
 * how long a search takes and never what it finds, with or without a cutoff.
 */
final class Search {
    /** How many chance nodes are expanded between two looks at the clock. */
    private static final int POLL_INTERVAL = 64;

    private final Evaluator evaluator;
    private final JointMeasure.Leaf leaf;
    private final @Nullable Tables tables;
    private final Lookahead lookahead;
    private final Context context;
    private final Cache cache;
    private final Fold fold;
    private final double cutoff;
    private final double loss;
    private final long lastMoveCircumstances;
    private final Tally tally = new Tally();
    private @Nullable PackedLastMove packedLastMove;
    private @Nullable WideLastMove wideLastMove;
    private int expanded;

    /** Without tables, the evaluator is asked at every leaf. */
    Search(Evaluator evaluator, @Nullable Tables tables, Lookahead lookahead, Context context, Cache cache) {
        this.evaluator = evaluator;
        this.leaf = JointMeasure.leafOf(evaluator);
        this.tables = tables;
        this.lookahead = lookahead;
        this.context = context;
        this.cache = cache;
        this.fold = Fold.of(lookahead);
        this.cutoff = fold.cutoff();
        this.loss = evaluator.loss();
        this.lastMoveCircumstances = cache.circumstances(1, 0, 0);
    }

    /** The positions in the trees searched so far. */
    long nodes() {
        return tally.nodes;
    }

    double value(Branch branch) {
        Board board = branch.board();
        if (branch.isLeaf(cutoff)) {
            return evaluator.evaluate(board, 0);
        }
        return board.isChance()
                ? chanceValue(board.grid(), board.score(), branch.depth(), branch.reach())
                : bestValue(board.grid(), board.score(), branch.depth(), branch.reach());
    }

    private double bestValue(Grid grid, long score, int depth, double reach) {
        int legal = grid.legalMoves();
        tally.nodes += Integer.bitCount(legal);
        double best = loss;
        for (; legal != 0; legal &= legal - 1) {
            int direction = Integer.numberOfTrailingZeros(legal);
            // Tables never read the score, and leaving it out lets more nodes share an entry in the cache.
            long newScore = tables == null ? score + grid.points(direction) : 0;
            best = Math.max(best, chanceValue(grid.slide(direction), newScore, depth - 1, reach));
        }
        return best;
    }

    private double chanceValue(Grid grid, long score, int depth, double reach) {
        if (depth == 0 || reach < cutoff) {
            return tables != null ? tables.value(grid) : leaf.value(grid, score);
        }
        long fingerprint = Cache.fingerprint(grid.key(), circumstances(grid, score, depth, reach));
        double value = cache.find(fingerprint, tally);
        if (Double.isNaN(value)) {
            long start = tally.nodes;
            value = expand(grid, score, depth, reach);
            cache.store(fingerprint, value, tally.since(start));
        }
        return value;
    }

    /** The reach matters only through which nodes it cuts off, and near the leaves that is quickly told. */
    private long circumstances(Grid grid, long score, int depth, double reach) {
        if (depth == 1 || isCutOff(grid, Spawn.TWO, reach)) {
            return score == 0 ? lastMoveCircumstances : cache.circumstances(1, 0, score);
        }
        if (depth == 2) {
            return cache.circumstances(depth, isCutOff(grid, Spawn.FOUR, reach) ? 1 : 0, score);
        }
        return cache.circumstances(depth, cutoff > 0 ? reach : 0, score);
    }

    private boolean isCutOff(Grid grid, int rank, double reach) {
        return reach * (Spawn.chance(rank) / grid.freeCount()) < cutoff;
    }

    private double expand(Grid grid, long score, int depth, double reach) {
        if (++expanded % POLL_INTERVAL == 1) {
            poll();
        }
        double value = fold.start();
        for (int rank = Spawn.TWO; rank <= Spawn.FOUR; rank++) {
            // A 4 is rarer than a 2, so if one more move ends the search after a 2, it does after a 4 as well.
            if (tables != null && (depth == 1 || isCutOff(grid, rank, reach))) {
                if (grid instanceof WideGrid wide) {
                    return wideLastMove(tables).fold(value, wide, rank);
                }
                if (grid instanceof PackedGrid packed && !packed.mayOverflow()) {
                    return packedLastMove(tables).fold(value, packed.bits(), rank);
                }
            }
            double probability = Spawn.chance(rank) / grid.freeCount();
            for (long free = grid.freeCells(); free != 0; free &= free - 1) {
                Grid spawned = grid.spawn(Long.numberOfTrailingZeros(free), rank);
                tally.nodes++;
                value = fold.add(value, probability, bestValue(spawned, score, depth, reach * probability));
            }
        }
        return value;
    }

    void poll() {
        context.checkCancelled();
        if (lookahead.giveUp().getAsBoolean()) {
            throw new Lookahead.OutOfTime();
        }
    }

    private PackedLastMove packedLastMove(Tables from) {
        if (packedLastMove == null) {
            packedLastMove = new PackedLastMove(from, fold, tally);
        }
        return packedLastMove;
    }

    private WideLastMove wideLastMove(Tables from) {
        if (wideLastMove == null) {
            wideLastMove = new WideLastMove(from, fold, tally);
        }
        return wideLastMove;
    }
}
