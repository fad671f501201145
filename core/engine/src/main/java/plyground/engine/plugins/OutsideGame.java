package plyground.engine.plugins;

import plyground.api.Game;
import plyground.api.State;

/**
 * A game whose code runs in another process. What it and its states say of themselves is at hand. To play, parse or
 * draw can take seconds, since that process may have to start, or the code may hang.
 */
public interface OutsideGame extends Game<State> {}
