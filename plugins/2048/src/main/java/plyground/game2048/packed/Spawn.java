package plyground.game2048.packed;

import java.util.stream.IntStream;

/**
 * The rule for new tiles, and one such tile: a 2 or a 4 on a free cell.
 *
 * @param cell the cell's number in a {@link Grid}
 * @param rank {@link #TWO} or {@link #FOUR}
 */
public record Spawn(int cell, int rank) {
    /** The ranks of the tiles that appear. */
    public static final int TWO = 1, FOUR = 2;

    private static final double CHANCE_OF_TWO = 0.9;
    private static final double CHANCE_OF_FOUR = 0.1;

    /** The precision of a random {@code double}. */
    private static final int DRAW_BITS = 53;

    private static final long ONE = 1L << DRAW_BITS;
    private static final long FOURS_FROM = (long) (CHANCE_OF_TWO * ONE);

    /** By the number of free cells. A search would otherwise divide at every node. */
    private static final double[] TWO_IN_A_CELL = shares(CHANCE_OF_TWO);

    private static final double[] FOUR_IN_A_CELL = shares(CHANCE_OF_FOUR);

    /** How likely a tile of this rank is to appear on one given cell, out of so many free ones. */
    public static double chance(int rank, int freeCells) {
        return (rank == TWO ? TWO_IN_A_CELL : FOUR_IN_A_CELL)[freeCells];
    }

    /** The spawn that a number from 0 up to 1 falls on, with the free cells in order and each cell's 2 before its 4. */
    public static Spawn at(long freeCells, double draw) {
        Spawn drawn = among(Long.bitCount(freeCells), draw);
        return new Spawn(Bits.nth(freeCells, drawn.cell), drawn.rank);
    }

    /** A {@link Packed} board with the spawn {@link #at} a draw. */
    public static long onto(long board, double draw) {
        Spawn drawn = among(Long.bitCount(Packed.freeCells(board)), draw);
        return board | (Packed.nthFreeCell(board, drawn.cell) * drawn.rank);
    }

    /** The spawn on a board of {@code count} cells that are all free. */
    private static Spawn among(int count, double draw) {
        // In whole numbers and without a branch, since a rollout waits for this at every move.
        long place = Math.min((long) (draw * ONE), ONE - 1) * count;
        long isFour = (FOURS_FROM - 1 - (place & (ONE - 1))) >>> 63;
        return new Spawn((int) (place >>> DRAW_BITS), TWO + (int) isFour);
    }

    private static double[] shares(double chance) {
        return IntStream.rangeClosed(0, Long.SIZE)
                .mapToDouble(cells -> chance / cells)
                .toArray();
    }
}
