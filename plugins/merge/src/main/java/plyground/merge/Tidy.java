package plyground.merge;

import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import plyground.api.Cell;
import plyground.api.Heuristic;
import plyground.api.Measure;
import plyground.api.Term;

/** Packs the high levels against the walls and each other, and keeps the low ones within reach of free cells. */
public final class Tidy implements Heuristic<MergeBoard> {
    @Override
    public String id() {
        return "tidy";
    }

    @Override
    public String name() {
        return "Tidy";
    }

    @Override
    public String description() {
        return "Packs the high levels out of the way, and keeps the low ones within reach.";
    }

    @Override
    public List<Term<MergeBoard>> terms() {
        return List.of(
                Term.of("score", 1, board -> (double) board.score()),
                new Term<>("empty", 8.5, new Cells(1, MergeBoard::free)),
                new Term<>(
                        "sixes", 12, new Sides(-1, board -> board.holding(6), board -> Bits.ALL & ~board.holding(6))),
                new Term<>("fives", 5, new Sides(-1, board -> board.holding(5), Tidy::belowFive)),
                new Term<>("exposed", 1.5, new Sides(-1, Tidy::high, MergeBoard::free)),
                new Term<>("reach", 1.25, new Sides(1, Tidy::low, MergeBoard::free)),
                new Term<>(
                        "buried", 1.7, new Cells(-1, board -> (low(board) | high(board)) & ~Bits.beside(board.free()))),
                new Term<>("doubles", 1, new Cells(1, Tidy::betweenEquals)),
                new Term<>("steps", 1.7, new Steps()));
    }

    /** Below what the terms come to on any board. */
    @Override
    public double loss() {
        return -1_000;
    }

    private static int low(MergeBoard board) {
        return board.holding(1) | board.holding(2) | board.holding(3);
    }

    private static int high(MergeBoard board) {
        return board.holding(4) | board.holding(5);
    }

    private static int belowFive(MergeBoard board) {
        return Bits.ALL & ~board.holding(5) & ~board.holding(6);
    }

    /** The free cells where one merge would take in two items or more. */
    private static int betweenEquals(MergeBoard board) {
        int cells = 0;
        for (int level = 1; level < MergeBoard.TOP_LEVEL; level++) {
            cells |= Bits.besideTwo(board.holding(level));
        }
        return cells & board.free();
    }

    /** Counts a set of cells, for or against. */
    private record Cells(int sign, ToIntFunction<MergeBoard> counted) implements Measure<MergeBoard> {
        @Override
        public double of(MergeBoard board, int player) {
            return sign * Bits.count(counted.applyAsInt(board));
        }

        @Override
        public Set<Cell> cells(MergeBoard board, int player) {
            return Set.copyOf(Bits.cells(counted.applyAsInt(board)));
        }
    }

    /** Counts the sides on which some items face other cells, for or against. */
    private record Sides(int sign, ToIntFunction<MergeBoard> items, ToIntFunction<MergeBoard> facing)
            implements Measure<MergeBoard> {
        @Override
        public double of(MergeBoard board, int player) {
            return sign * Bits.sharedSides(items.applyAsInt(board), facing.applyAsInt(board));
        }

        @Override
        public Set<Cell> cells(MergeBoard board, int player) {
            return Set.copyOf(Bits.cells(items.applyAsInt(board) & Bits.beside(facing.applyAsInt(board))));
        }
    }

    /** Counts, against, the neighbours below the top that are one level apart: a chain needs a free cell between. */
    private static final class Steps implements Measure<MergeBoard> {
        @Override
        public double of(MergeBoard board, int player) {
            int steps = 0;
            for (int level = 2; level < MergeBoard.TOP_LEVEL; level++) {
                steps += Bits.sharedSides(board.holding(level), board.holding(level - 1));
            }
            return -steps;
        }

        @Override
        public Set<Cell> cells(MergeBoard board, int player) {
            int cells = 0;
            for (int level = 2; level < MergeBoard.TOP_LEVEL; level++) {
                int upper = board.holding(level);
                int lower = board.holding(level - 1);
                cells |= (upper & Bits.beside(lower)) | (lower & Bits.beside(upper));
            }
            return Set.copyOf(Bits.cells(cells));
        }
    }
}
