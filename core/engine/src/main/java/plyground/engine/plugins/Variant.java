package plyground.engine.plugins;

import plyground.api.Game;
import plyground.api.Settings;
import plyground.api.State;

/** A game with its options, such as the size of the board. */
public record Variant(Game<State> game, Settings settings) {
    public Spec spec() {
        return new Spec(game.id(), settings.given());
    }
}
