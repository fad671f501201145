package plyground.engine.host.worker;

import java.util.List;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;

/** Hears of a plugin's calls on states, just after each returns, on whichever thread made it. */
public interface Observer {
    void played(State state, Move move, State next);

    /** After {@code outcomes()}, or with the one outcome of {@link State#outcomeAt}. */
    void listed(State state, List<? extends Outcome<?>> outcomes);

    void evaluated(State state, double value);
}
