package plyground.api.explain;

import plyground.api.Context;
import plyground.api.Move;
import plyground.api.State;
import plyground.api.Strategy;

/** A strategy that gives its own reasons. */
public interface Explainer<S extends State> extends Strategy<S> {
    /** Picks a move and says why. Leave all that the choice does not need to {@link Analysis#explanation}. */
    Analysis analyze(S state, Context context);

    @Override
    default Move choose(S state, Context context) {
        return state.findMove(analyze(state, context).best()).orElseThrow();
    }
}
