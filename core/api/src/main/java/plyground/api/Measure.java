package plyground.api;

import java.util.Set;

/** The quantity behind a {@link Term}, before its weight. */
@FunctionalInterface
public interface Measure<S extends State> {
    /** The quantity in a position, from the side of {@code player}. */
    double of(S state, int player);

    /** The cells that cause the quantity, which the board marks when the user points at the term. */
    default Set<Cell> cells(S state, int player) {
        return Set.of();
    }

    /** The measure for the positions of one decision. Few measures depend on where the search began. */
    default Measure<S> seenFrom(S root) {
        return this;
    }
}
