package plyground.game2048.packed;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a function's results for the lines seen lately. Long lines are too many for a full table, but one search
 * meets few of them.
 *
 * <p>Threads share it without locks. That is safe because an entry is immutable, and a lost one is worked out again.
 */
final class LineMemo {
    private static final int SLOT_BITS = 15;

    private record Entry(int line, int length, long result) {}

    private final Function<int[], Long> function;
    private final @Nullable Entry[] entries = new Entry[1 << SLOT_BITS];

    LineMemo(Function<int[], Long> function) {
        this.function = function;
    }

    long get(int line, int length) {
        int slot = (line * 0x9E37_79B1) >>> (Integer.SIZE - SLOT_BITS);
        Entry entry = entries[slot];
        if (entry == null || entry.line != line || entry.length != length) {
            entry = workOut(line, length);
            entries[slot] = entry;
        }
        return entry.result;
    }

    private Entry workOut(int line, int length) {
        return new Entry(line, length, function.apply(Line.unpack(line, length)));
    }
}
