package plyground.engine.grade;

import java.util.Map;
import java.util.Set;
import plyground.api.Cell;
import plyground.api.State;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;

/**
 * Ends a game in which a submission dawdles over every move, and so never meets the limit for one. The time that it
 * has grows with the nodes that it searches, a hundred times faster than searching them should use it up.
 */
final class Stopwatch implements Agent {
    private static final int BACKSTOPS_A_GAME = 3;
    private static final long NANOS_A_NODE = 50_000;

    private final Agent agent;
    private final String id;
    private final Runnable onMove;
    private long nanosLeft;

    Stopwatch(Agent agent, String id, Criterion test, Runnable onMove) {
        this.agent = agent;
        this.id = id;
        this.onMove = onMove;
        this.nanosLeft = BACKSTOPS_A_GAME * test.backstop().toNanos();
    }

    @Override
    public Decision decide(State state, Request request) {
        Decision decision = agent.decide(state, request);
        onMove.run();
        nanosLeft += decision.nodes() * NANOS_A_NODE - decision.nanos();
        if (nanosLeft < 0) {
            throw new PluginFault(id + " failed: it ran out of time, over all its moves together."
                    + " Look for a wait, or a loop that runs by the clock.");
        }
        return decision;
    }

    @Override
    public Map<String, Double> weights() {
        return agent.weights();
    }

    @Override
    public double loss() {
        return agent.loss();
    }

    @Override
    public Set<Cell> cells(String term, State state, int player) {
        return agent.cells(term, state, player);
    }

    @Override
    public void close() {
        agent.close();
    }
}
