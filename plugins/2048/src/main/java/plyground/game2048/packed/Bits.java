package plyground.game2048.packed;

/** Picks from a set that is kept as the bits of a number. */
public final class Bits {
    /** At {@code 8 * bits + n}, the place of set bit number {@code n} in a byte. */
    private static final byte[] NTH_IN_BYTE = new byte[8 << Byte.SIZE];

    static {
        for (int bits = 0; bits < 1 << Byte.SIZE; bits++) {
            int n = 0;
            for (int rest = bits; rest != 0; rest &= rest - 1) {
                NTH_IN_BYTE[8 * bits + n++] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private Bits() {}

    /** The place of set bit number {@code n}, both counted from 0 at the lowest bit. */
    public static int nth(long bits, int n) {
        int place = 0;
        int left = n;
        // Halves the range without branches, since a random choice makes them unpredictable.
        for (int width = bits >>> 16 == 0 ? 8 : 32; width >= Byte.SIZE; width /= 2) {
            int inLowerHalf = Long.bitCount(bits >>> place & ((1L << width) - 1));
            int skip = (inLowerHalf - left - 1) >> 31;
            place += width & skip;
            left -= inLowerHalf & skip;
        }
        return place + nthOfByte((int) (bits >>> place & 0xFF), left);
    }

    /** {@link #nth} for a set within the lowest eight bits. */
    public static int nthOfByte(int bits, int n) {
        return NTH_IN_BYTE[8 * bits + n];
    }
}
