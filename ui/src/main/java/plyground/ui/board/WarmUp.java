package plyground.ui.board;

import plyground.api.scene.Look;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;
import plyground.engine.session.Animations;
import plyground.engine.session.Daemons;

/** Plays a round of each built-in game out of sight, so that the event thread never has to load its classes. */
final class WarmUp {
    private WarmUp() {}

    static void begin(Catalog catalog) {
        Daemons.named("warm-up")
                .newThread(() -> catalog.games().stream()
                        .filter(game -> game.origin().equals(PluginInfo.BUILT_IN))
                        .map(game -> GameRecord.start(catalog.variant(Spec.of(game.id())), new Referee(0)))
                        .forEach(WarmUp::playRound))
                .start();
    }

    private static void playRound(GameRecord record) {
        Turn turn = record.root();
        while (turn.number() < turn.state().players() && !turn.state().isOver()) {
            record.game().picture().scene(turn.state().view(), Look.PLAIN);
            turn = turn.after(turn.state().moves().getFirst(), record.referee(), null);
            Animations.into(record.game(), turn);
        }
    }
}
