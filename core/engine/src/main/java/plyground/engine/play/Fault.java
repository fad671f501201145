package plyground.engine.play;

/**
 * Why a game ended early.
 *
 * @param seat the player whose strategy failed, or {@link #RULES}
 */
public record Fault(int seat, String message) {
    /** The seat of a fault that is the game's own. */
    public static final int RULES = -1;
}
