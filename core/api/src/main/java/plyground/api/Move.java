package plyground.api;

/** Something a player can do. Two moves that mean the same are {@code equals}; a record or an enum does that. */
public interface Move {
    /** The move as it is typed and saved, such as {@code left} or {@code B3}. It holds no spaces. */
    String notation();

    /** The move as it is shown, such as {@code ← Left}. */
    default String label() {
        return notation();
    }
}
