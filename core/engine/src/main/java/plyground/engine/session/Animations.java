package plyground.engine.session;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.scene.Frame;
import plyground.api.scene.Picture;
import plyground.engine.record.Turn;

/** Asks a game how a recorded turn looked as it happened. */
public final class Animations {
    private Animations() {}

    /** The frames of a turn's move and of each outcome after it. The start of a game has none. */
    public static List<Frame> into(Game<State> game, Turn turn) {
        if (turn.parent().isEmpty()) {
            return List.of();
        }
        Picture<State> picture = game.picture();
        State before = turn.parent().get().state();
        State after = turn.beforeChance();
        List<Frame> frames = new ArrayList<>(picture.animate(before, turn.move(), after));
        for (String outcome : turn.outcomes()) {
            before = after;
            after = before.findOutcome(outcome).orElseThrow().state();
            frames.addAll(picture.animate(before, outcome, after));
        }
        return List.copyOf(frames);
    }
}
