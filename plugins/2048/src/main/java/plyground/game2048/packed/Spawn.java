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
        double place = draw * count;
        int index = Math.min((int) place, count - 1);
        return new Spawn(index, place - index < CHANCE_OF_TWO ? TWO : FOUR);
    }

    private static double[] shares(double chance) {
        return IntStream.rangeClosed(0, Long.SIZE)
                .mapToDouble(cells -> chance / cells)
                .toArray();
    }
}
