package plyground.engine.plugins;

import java.util.Map;
import java.util.Set;
import plyground.api.Cell;
import plyground.api.State;

/**
 * A strategy that is set up to play one game, wherever its code runs. Any call may be slow, and may throw a
 * {@link PluginFault}.
 */
public interface Agent extends AutoCloseable {
    /**
     * Decides the move at a decision, showing the strategy only {@link State#view}. Ask for one decision at a time.
     *
     * @throws java.util.concurrent.CancellationException once the request is cancelled, as its explanation then may
     */
    Decision decide(State state, Request request);

    /** Builds now what a first decision like this one would build, so that its time is the search's alone. */
    default void prepare(State decision) {}

    /** The weight in force for each term of the heuristic, in order. */
    Map<String, Double> weights();

    /** The heuristic's value for a lost game. */
    double loss();

    /** The cells that cause a term's value. */
    Set<Cell> cells(String term, State state, int player);

    @Override
    void close();
}
