package plyground.engine.record;

import java.util.Map;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Spec;

/** What a strategy thought when it made a move: who it was, and its candidates' values by notation. */
public record Thought(Spec strategy, Map<String, Double> values) {
    public static Thought of(Spec strategy, Decision decision) {
        return new Thought(strategy, decision.analysis().values());
    }
}
