package plyground.api;

/** How a finished game ended for one player. */
public enum Result {
    /** A search values it at minus the heuristic's {@code loss}. */
    WON,
    /** A search values it at the heuristic's {@code loss}. */
    LOST,
    /** Nobody won, so a search values it by the heuristic's terms. */
    DRAWN
}
