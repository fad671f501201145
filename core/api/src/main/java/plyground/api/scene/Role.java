package plyground.api.scene;

/** What a colour is for. Each theme gives every role a colour, and another that is legible on it. */
public enum Role {
    /** The panel behind the scene. */
    SURFACE,
    /** Text and strong lines on the surface. */
    TEXT,
    /** Lesser text on the surface. */
    MUTED,
    /** Thin borders. */
    OUTLINE,
    /** The board between the cells. */
    BOARD,
    /** A free cell. */
    CELL,
    /** The chosen or best thing. */
    ACCENT,
    /** What chance did. */
    CHANCE,
    /** A gain, or something intact. */
    GOOD,
    /** A loss, or something broken. */
    BAD,
    /** Open terrain. */
    GROUND,
    /** Water. */
    WATER,
    /** Rock. */
    STONE,
    /** Timber. */
    WOOD,
    /** The outlines and shadows of pixel art, which are dark in every theme. */
    SHADE,
    /** The first player's pieces. */
    PLAYER_1,
    /** The second player's pieces. */
    PLAYER_2,
    /** The third player's pieces. */
    PLAYER_3,
    /** A scale of rising pieces, such as tiles; see {@link Ink#level}. */
    LEVEL
}
