package plyground.api;

import java.util.List;
import java.util.Optional;

/**
 * A player. Implement {@code Strategy<Board>}, say, to play one game, or {@code Strategy<State>} to play any that
 * suits your {@link #needs}. One instance plays one game, a move at a time.
 */
public interface Strategy<S extends State> extends Plugin {
    /** Picks one of {@code state.moves()}. The state is always a decision. */
    Move choose(S state, Context context);

    /** What a user can set: each is a control in the window and a {@code key=value} on the command line. */
    default List<Parameter> parameters() {
        return List.of(Parameter.DEPTH, Parameter.HEURISTIC);
    }

    /**
     * The games that this strategy can play. If it says nothing, a {@code Strategy<State>} is offered for
     * {@link Needs#SOLO_WITH_CHANCE}, and any other for the game whose states it takes.
     */
    default Optional<Needs> needs() {
        return Optional.empty();
    }
}
