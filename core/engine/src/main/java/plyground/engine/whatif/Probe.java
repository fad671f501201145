package plyground.engine.whatif;

import java.util.Map;
import java.util.function.BooleanSupplier;
import plyground.api.Game;
import plyground.api.State;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.session.Session;

/** One position, to be put to any strategy with the seed that the session's own analysis had. */
public record Probe(Catalog catalog, Game<State> game, State state, long seed) {
    /** The position being looked at. Make it on the session's thread, and use it on any. */
    public static Probe of(Session session) {
        var open = session.game();
        long seed = open.record().strategySeed(open.turn());
        return new Probe(session.catalog(), open.game(), open.state(), seed);
    }

    /** Searches on one thread, leaving the other cores to the analysis that the user is waiting for. */
    public Decision decide(Spec strategy, BooleanSupplier cancelled) {
        try (Agent agent = catalog.agent(game, strategy)) {
            return agent.decide(state, new Request(seed, 1, false, cancelled));
        }
    }

    /** The weights that a strategy's heuristic comes with. */
    public Map<String, Double> ownWeights(Spec strategy) {
        try (Agent agent = catalog.agent(game, strategy.withoutWeights())) {
            return agent.weights();
        }
    }
}
