package plyground.game2048.packed;

/** The one slide rule of 2048, on a single row or column of ranks (log2 of a tile, 0 for a free cell). */
public final class LineSlide {
    /** The rank of the largest tile, which is the largest power of two in an {@code int}. It merges no further. */
    public static final int MAX_RANK = 30;

    private LineSlide() {}

    /**
     * Slides a line of any length toward index 0, in place. Equal neighbours merge, the pair nearest the wall first,
     * and a merged tile does not merge again.
     *
     * @return the points scored: the sum of the new tiles' face values
     */
    public static long slide(int[] ranks) {
        long points = 0;
        int filled = 0;
        boolean lastMayMerge = false;
        for (int i = 0; i < ranks.length; i++) {
            int rank = ranks[i];
            if (rank == 0) {
                continue;
            }
            ranks[i] = 0;
            if (lastMayMerge && ranks[filled - 1] == rank) {
                ranks[filled - 1] = rank + 1;
                points += 1L << (rank + 1);
                lastMayMerge = false;
            } else {
                ranks[filled++] = rank;
                lastMayMerge = rank < MAX_RANK;
            }
        }
        return points;
    }
}
