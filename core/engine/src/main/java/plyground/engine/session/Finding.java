package plyground.engine.session;

import java.util.Map;
import java.util.Optional;
import plyground.api.explain.Explanation;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Spec;

/** How far the analysis of the position being looked at has come. It is never about an earlier position. */
public sealed interface Finding {
    /** The decision, once there is one. */
    default Optional<Decision> decided() {
        return Optional.empty();
    }

    /** The game is over, so there is nothing to decide. */
    record GameOver() implements Finding {}

    /** Autoplay is running flat out, too fast to explain. */
    record Racing() implements Finding {}

    /** A rival's choice is kept from a person who has yet to choose in the same round. */
    record Sealed() implements Finding {}

    /** The strategy is searching. */
    record Searching(Spec strategy) implements Finding {}

    /** The move is known, and the reasons are being worked out. */
    record Decided(Spec strategy, Decision decision) implements Finding {
        @Override
        public Optional<Decision> decided() {
            return Optional.of(decision);
        }
    }

    /**
     * The move and its reasons are known. Opening the tree and asking the agent take time, so do that elsewhere, and
     * expect a {@code CancellationException} once a later finding has replaced this one.
     *
     * @param weights the weight in force for each term of the heuristic
     */
    record Explained(
            Spec strategy, Decision decision, Explanation explanation, Map<String, Double> weights, Agent agent)
            implements Finding {
        @Override
        public Optional<Decision> decided() {
            return Optional.of(decision);
        }
    }

    /** The strategy could not be set up, or failed. */
    record Failed(Spec strategy, RuntimeException cause) implements Finding {
        public String message() {
            return String.valueOf(cause.getMessage());
        }
    }
}
