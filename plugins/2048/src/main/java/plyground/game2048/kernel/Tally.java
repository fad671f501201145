package plyground.game2048.kernel;

/**
 * One thread's count of positions. A subtree that the cache answers counts in full, so the count is the size of the
 * tree, as in the textbook search, and does not depend on which thread came first.
 */
final class Tally {
    /** Far beyond any tree that can be walked, yet low enough that sums of counts do not overflow. */
    private static final long MOST = 1L << 50;

    long nodes;

    /** The positions counted since the tally stood at {@code start}. */
    long since(long start) {
        nodes = start + Math.min(nodes - start, MOST);
        return nodes - start;
    }
}
