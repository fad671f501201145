package plyground.game2048.learn;

import plyground.game2048.packed.Grid;
import plyground.game2048.packed.Packed;
import plyground.game2048.packed.PackedGrid;

/**
 * Shows a network tiles that are larger than it knows as smaller ones (tile downgrading).
 * Where a size of tile is missing from the board, all tiles above the gap are halved. That changes little about what
 * to do next, and turns a position that the network has seldom met into one that it has mastered.
 *
 * <p>The root of a search picks the gaps for all its leaves, so that their values can be compared.
 */
final class Lens {
    /** Smaller gaps come and go within a few moves, and closing one would show merges that are not there. */
    private static final int LOWEST_GAP = 6;

    private final int gaps;

    /** For two packed cells: the worth that the lens hides, and in the low 8 bits their ranks as seen. */
    private final int[] seenPair = new int[1 << Byte.SIZE];

    /** A lens that closes the ranks whose bits are set in {@code gaps}. */
    Lens(int gaps) {
        this.gaps = gaps;
        for (int pair = 0; pair < seenPair.length; pair++) {
            int first = Packed.rank(pair, 0);
            int second = Packed.rank(pair, 1);
            seenPair[pair] = (int) (hidden(first) + hidden(second)) << Byte.SIZE | seen(second) << 4 | seen(first);
        }
    }

    /** The highest gaps of a board, as many as it takes to bring its largest tile down to {@code familiarRank}. */
    static int gapsOf(Grid root, int familiarRank) {
        int largest = root.maxRank();
        if (largest <= familiarRank) {
            return 0;
        }
        int present = 0;
        for (int rank : root.ranks()) {
            present |= 1 << rank;
        }
        int gaps = 0;
        for (int rank = largest; rank >= LOWEST_GAP && largest - Integer.bitCount(gaps) > familiarRank; rank--) {
            gaps |= ~present & (1 << rank);
        }
        return gaps;
    }

    /** The points that it takes to make a tile out of 2s. */
    static long worth(int rank) {
        return rank == 0 ? 0 : (rank - 1L) << rank;
    }

    boolean closes(int someGaps) {
        return gaps == someGaps;
    }

    /** The packed board that the network is shown. */
    long see(Grid grid) {
        long seen = 0;
        if (grid instanceof PackedGrid packed) {
            if (gaps == 0) {
                return packed.bits();
            }
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                seen |= (seenPair[(int) (packed.bits() >>> shift) & 0xFF] & 0xFFL) << shift;
            }
        } else {
            for (int cell = 0; cell < 16; cell++) {
                seen = Packed.with(seen, cell, seen(grid.rank(cell / 4, cell % 4)));
            }
        }
        return seen;
    }

    /** How many points less the tiles are worth as seen. */
    long hidden(Grid grid) {
        long sum = 0;
        if (grid instanceof PackedGrid packed) {
            for (int shift = 0; gaps != 0 && shift < Long.SIZE; shift += Byte.SIZE) {
                sum += seenPair[(int) (packed.bits() >>> shift) & 0xFF] >>> Byte.SIZE;
            }
        } else {
            for (int cell = 0; cell < 16; cell++) {
                sum += hidden(grid.rank(cell / 4, cell % 4));
            }
        }
        return sum;
    }

    private long hidden(int rank) {
        return worth(rank) - worth(seen(rank));
    }

    private int seen(int rank) {
        return Math.min(rank - Integer.bitCount(gaps & ((1 << rank) - 1)), Packed.MAX_RANK);
    }
}
