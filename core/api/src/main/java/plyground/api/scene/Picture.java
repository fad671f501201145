package plyground.api.scene;

import java.util.List;
import java.util.Optional;
import plyground.api.State;

/** A game's looks, and what clicks and keys mean in it. Every method must be quick. */
public interface Picture<S extends State> {
    /** The board at full size, with the controls that play a move if {@code look.playable()}. */
    Scene scene(S state, Look look);

    /**
     * The small board in a node of the search tree.
     *
     * @param event the notation of the move or outcome that led here, which may be marked; empty at the root
     */
    default Scene thumbnail(S state, String event) {
        return scene(state, Look.PLAIN);
    }

    /** The frames that show one move or outcome happening. With none, the board changes at once. */
    default List<Frame> animate(S before, String event, S after) {
        return List.of();
    }

    /** The board with controls that {@link Action.Edit edit} it. With none, a position can only be typed. */
    default Optional<Scene> editor(S state, String draft) {
        return Optional.empty();
    }
}
