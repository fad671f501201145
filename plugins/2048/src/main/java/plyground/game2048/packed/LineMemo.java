package plyground.game2048.packed;

import java.util.function.ToLongFunction;

/**
 * Remembers a function's results for the lines seen lately. Long lines are too many for a full table, but one search
 * meets few of them.
 *
 * <p>Threads share it without locks. An entry is a result, and that result XORed with its line's 64-bit hash. An entry
 * that two threads wrote at once matches no line, and is worked out again.
 */
final class LineMemo {
    private static final int SLOT_BITS = 14;

    private final ToLongFunction<int[]> function;
    private final long[] words = new long[2 << SLOT_BITS];

    LineMemo(ToLongFunction<int[]> function) {
        this.function = function;
    }

    long get(int line, int length) {
        long hash = ((long) length << Integer.SIZE | line) * 0x9E37_79B9_7F4A_7C15L;
        int at = 2 * (int) (hash >>> (Long.SIZE - SLOT_BITS));
        long result = words[at];
        return (words[at + 1] ^ result) == hash ? result : workOut(line, length, hash, at);
    }

    private long workOut(int line, int length, long hash, int at) {
        long result = function.applyAsLong(Line.unpack(line, length));
        words[at] = result;
        words[at + 1] = result ^ hash;
        return result;
    }
}
