package plyground.engine.observe;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;

/**
 * Hears of a plugin's calls on states, just after each returns, on whichever thread made it. A {@code site} says where
 * the call is, as {@link Site#of} writes it.
 */
public interface Observer {
    void played(State state, Move move, State next, String site);

    /** After {@code outcomes()}, or with the one outcome of {@link State#outcomeAt}. */
    void listed(State state, List<? extends Outcome<?>> outcomes, String site);

    void evaluated(State state, double value, String site);

    /** At the start of one of the plugin's own methods that takes a state. Null if the call is of no interest. */
    @Nullable
    Invocation entered(State state, String site);
}
