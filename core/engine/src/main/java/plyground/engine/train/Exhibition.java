package plyground.engine.train;

import java.util.Collections;
import java.util.Comparator;
import plyground.api.Evaluator;
import plyground.api.Heuristic;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Variant;

/** Game after game for people to watch, in which a heuristic takes the move that it values most. For one thread. */
public final class Exhibition {
    private final Variant variant;
    private final Evaluator evaluator;
    private Referee referee;
    private State state;
    private int draws;

    public Exhibition(Variant variant, Heuristic<?> heuristic, long seed) {
        this.variant = variant;
        this.evaluator = Evaluator.of(heuristic);
        this.referee = new Referee(seed);
        this.state = referee.start(variant);
    }

    public State state() {
        return state;
    }

    /** Makes up to this many moves and returns the position. After a finished game, it starts the next. */
    public State advance(int moves) {
        if (state.isOver()) {
            referee = new Referee(referee.seed() + 1);
            state = referee.start(variant);
            draws = 0;
        }
        for (int made = 0; made < moves && !state.isOver(); made++) {
            move();
        }
        return state;
    }

    private void move() {
        State now = state;
        Evaluator seen = evaluator.seenFrom(now);
        Move best = Collections.max(
                now.moves(), Comparator.comparingDouble(move -> seen.evaluate(now.play(move), now.player())));
        Referee.Settled settled = referee.settle(now.play(best), draws);
        draws += settled.outcomes().size();
        state = settled.state();
    }
}
