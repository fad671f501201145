package plyground.engine.plugins;

import java.util.LinkedHashMap;
import java.util.Map;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.State;

/** A game with its options, such as the size of the board. */
public record Variant(Game<State> game, Settings settings) {
    public Spec spec() {
        return new Spec(game.id(), settings.given());
    }

    /** The spec with every option spelt out, so that equal variants have equal specs. */
    public Spec fullSpec() {
        Map<String, String> options = new LinkedHashMap<>();
        for (Parameter parameter : game.parameters()) {
            options.put(parameter.name(), settings.given(parameter).orElseGet(parameter::initialText));
        }
        return new Spec(game.id(), options);
    }
}
