package plyground.game2048;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.api.Move;

/** The four moves of 2048, in the order that {@link Board#moves} lists them. */
public enum Direction implements Move {
    /** Slides the tiles to the top. */
    UP("up", "↑ Up"),
    /** Slides the tiles to the right. */
    RIGHT("right", "→ Right"),
    /** Slides the tiles to the bottom. */
    DOWN("down", "↓ Down"),
    /** Slides the tiles to the left. */
    LEFT("left", "← Left");

    private static final List<List<Move>> SUBSETS = IntStream.range(0, 1 << values().length)
            .mapToObj(bits -> List.<Move>copyOf(
                    Stream.of(values()).filter(move -> move.isIn(bits)).toList()))
            .toList();

    private final String notation;
    private final String label;

    Direction(String notation, String label) {
        this.notation = notation;
        this.label = label;
    }

    /** The moves whose bits are set. */
    static List<Move> listOf(int bits) {
        return SUBSETS.get(bits);
    }

    boolean isIn(int bits) {
        return (bits >> number() & 1) != 0;
    }

    /** 0 for up, and on clockwise. */
    @SuppressWarnings("EnumOrdinal") // The rules fix the order.
    public int number() {
        return ordinal();
    }

    @Override
    public String notation() {
        return notation;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String toString() {
        return notation;
    }
}
