package plyground.game2048.packed;

/**
 * The tiles of a board as ranks, without the score or whose turn it is. Grids are immutable. Cells are numbered row by
 * row from 0, and directions are those of {@link Packed}.
 */
public sealed interface Grid permits PackedGrid, WideGrid {
    /** The grid with these ranks, given row by row. The same tiles always get the same kind of grid. */
    static Grid of(int size, int[] ranks) {
        return PackedGrid.holds(size, ranks) ? PackedGrid.of(ranks) : WideGrid.of(size, ranks);
    }

    /** The number of cells a side. */
    int size();

    /** The rank in a cell, 0 if it is free. */
    int rank(int row, int column);

    /** Every cell's rank, in a new array. */
    default int[] ranks() {
        int[] ranks = new int[size() * size()];
        for (int cell = 0; cell < ranks.length; cell++) {
            ranks[cell] = rank(cell / size(), cell % size());
        }
        return ranks;
    }

    /** The rank of the largest tile. */
    int maxRank();

    /** Whether a corner holds this rank. */
    default boolean inCorner(int rank) {
        int last = size() - 1;
        return rank(0, 0) == rank || rank(0, last) == rank || rank(last, 0) == rank || rank(last, last) == rank;
    }

    /** A bit for each free cell, at the cell's number. */
    long freeCells();

    /** How many cells are free. */
    default int freeCount() {
        return Long.bitCount(freeCells());
    }

    /** A bit for each direction in which a slide changes something. */
    int legalMoves();

    /** The grid after a slide. */
    Grid slide(int direction);

    /** The points that a slide scores. */
    long points(int direction);

    /** The grid with a 2 or a 4 (rank 1 or 2) put on a free cell. */
    Grid spawn(int cell, int rank);

    /** The sum of a table's values over all rows and columns. */
    double sum(LineTable table);

    /** 64 bits that stand for the tiles: the tiles themselves where they fit, or else a strong hash of them. */
    long key();
}
