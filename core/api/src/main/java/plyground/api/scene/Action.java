package plyground.api.scene;

/** What a {@link Control} does. */
public sealed interface Action {
    /** Plays the move with this notation. */
    record Play(String move) implements Action {}

    /** Draws the scene again with this as {@link Look#draft}. The text is the game's own business. */
    record Draft(String text) implements Action {}

    /** In an editor, changes the position to this one and goes on with this draft. */
    record Edit(String position, String draft) implements Action {}
}
