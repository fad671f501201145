package plyground.golem;

import plyground.api.Cell;

/**
 * One thing that happens while the cards run.
 *
 * @param seat the robot that it happens to, or that does it
 * @param cell the cell that the robot drives at, attacks or stands on; it may be off the field
 */
public record Event(Kind kind, int seat, Cell cell, Layout before, Layout after) {
    /** What happens. */
    public enum Kind {
        /** It plays Defend. */
        DEFENDS,
        /** It plays Wait. */
        WAITS,
        /** It turns left or right. */
        TURNS,
        /** It drives onto a free cell. */
        DRIVES,
        /** An edge, a stone or a robot stops its drive. */
        IS_STOPPED,
        /** Its Back does nothing, since its chassis has broken. */
        STALLS,
        /** It pushes a barrel, and follows. */
        PUSHES,
        /** It breaks a barrel that cannot be pushed. */
        CRUSHES,
        /** It drives into water. */
        PLUNGES,
        /** It comes out of the water. */
        SURFACES,
        /** Its attack meets a robot. */
        HITS,
        /** Its attack turns a barrel or a bridge into ground. */
        SMASHES,
        /** Its attack meets nothing. */
        MISSES,
        /** Its Defend takes all the force out of a hit. */
        PARRIES,
        /** It takes damage, which may destroy it. */
        IS_DAMAGED
    }
}
