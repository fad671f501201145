package plyground.engine.record;

import plyground.api.Game;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Variant;

/** One game with all its lines. It replays without the referee, who is only needed to play on. */
public record GameRecord(Variant variant, Referee referee, Turn root) {
    /** A new game. */
    public static GameRecord start(Variant variant, Referee referee) {
        return from(variant, referee, referee.start(variant));
    }

    /** A game that starts at a given position. If that is a chance node, chance acts first. */
    public static GameRecord from(Variant variant, Referee referee, State position) {
        return new GameRecord(
                variant, referee, Turn.root(referee.settle(position, 0).state()));
    }

    /** The seed of whichever strategy is asked for the move from a turn. */
    public long strategySeed(Turn from) {
        return referee.strategySeed(from.number());
    }

    public Game<State> game() {
        return variant.game();
    }
}
