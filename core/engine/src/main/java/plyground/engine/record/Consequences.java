package plyground.engine.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Move;
import plyground.api.State;
import plyground.api.Trait;

/**
 * All that can follow a typed move.
 *
 * @param reward the points that the move itself scores
 * @param futures one for each position that can follow
 */
public record Consequences(long reward, List<Future> futures) {
    private static final String NO_MOVE = "-";

    /**
     * Plays a move, or returns nothing if it is not legal. A simultaneous turn takes a word for each seat, with a dash
     * for a seat that does not act.
     */
    public static Optional<Consequences> of(Game<State> game, State state, String typed) {
        if (state.isChance()) {
            throw new BadInputException("Nobody is to move in " + state.encode() + ": chance acts next.");
        }
        Optional<State> after = game.traits().contains(Trait.SIMULTANEOUS)
                ? playAll(state, typed.strip().split("\\s+", -1))
                : play(state, typed.strip());
        return after.map(played -> new Consequences(played.score() - state.score(), byPosition(played)));
    }

    private static Optional<State> play(State state, String move) {
        Optional<Move> found = state.isOver() ? Optional.empty() : state.findMove(move);
        return found.map(state::play);
    }

    private static Optional<State> playAll(State start, String[] words) {
        Optional<State> now = Optional.of(start).filter(state -> !state.isOver() && words.length == state.players());
        for (int seat = 0; seat < words.length && now.isPresent(); seat++) {
            State state = now.get();
            if (state.kind() == State.Kind.DECISION && state.player() == seat) {
                now = play(state, words[seat]);
            } else if (!words[seat].equals(NO_MOVE)) {
                return Optional.empty();
            }
        }
        return now;
    }

    private static List<Future> byPosition(State played) {
        Map<String, Future> merged = new LinkedHashMap<>();
        for (Future future : Future.allOf(played)) {
            merged.merge(
                    future.state().position(),
                    future,
                    (first, same) ->
                            new Future(first.outcomes(), first.probability() + same.probability(), first.state()));
        }
        return List.copyOf(merged.values());
    }
}
