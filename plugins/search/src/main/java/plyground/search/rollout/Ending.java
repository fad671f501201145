package plyground.search.rollout;

import java.util.Map;
import plyground.api.Context;
import plyground.api.State;
import plyground.search.Choice;

/** The position in which a rollout ended, and what the heuristic makes of it. */
final class Ending {
    private final State state;
    private final Context context;
    private final double value;
    private final double[] parts;

    Ending(State state, Context context) {
        this.state = state;
        this.context = context;
        this.value = context.evaluate(state);
        this.parts = context.setup().evaluator().parts(state, context.player());
    }

    State state() {
        return state;
    }

    double value() {
        return value;
    }

    double part(int index) {
        return parts[index];
    }

    Map<String, Double> terms() {
        return context.setup().evaluator().named(parts);
    }

    double risk() {
        return Choice.riskAt(state, context.player());
    }
}
