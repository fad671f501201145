package plyground.ui.board;

import static plyground.ui.board.BoardFeature.TEXT;

import javax.swing.JLabel;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.Trait;
import plyground.engine.files.Preferences;
import plyground.engine.session.OpenGame;
import plyground.engine.session.Session;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Labels;

/** The line above the board: the move's number, and the score with the best one, or else whose turn it is. */
final class Scoreboard {
    private final OpenGame game;
    private final Preferences preferences;
    private final Card card;
    private final JLabel score = Labels.muted("");
    private final JLabel best = Labels.muted("");

    Scoreboard(Session session, Preferences preferences, Card card) {
        this.game = session.game();
        this.preferences = preferences;
        this.card = card;
    }

    void install() {
        score.setName("score");
        best.setName("best");
        card.addControl(score);
        card.addControl(best);
        refresh();
        game.changes().listen(event -> {
            if (event.change() == OpenGame.Change.PLAYED && isSolo()) {
                preferences.raise(bestKey(), game.state().score());
            }
            refresh();
        });
    }

    private void refresh() {
        State state = game.state();
        int number = game.turn().number();
        card.setTitle(number == 0 ? TEXT.get("start") : TEXT.get("move", number));
        best.setVisible(isSolo());
        if (isSolo()) {
            score.setText(TEXT.get("score", state.score()));
            double saved = Numbers.parse(preferences.get(bestKey()).orElse("")).orElse(0);
            best.setText(TEXT.get("best", Math.max((long) saved, state.score())));
        } else {
            score.setText(state.isOver() ? "" : TEXT.get("toMove", game.game().playerName(state.player())));
        }
    }

    private boolean isSolo() {
        return !game.game().traits().contains(Trait.OPPONENT);
    }

    /** Each variant has its own best score, whether its options were spelt out or left at their defaults. */
    private String bestKey() {
        return "best." + game.record().variant().fullSpec();
    }
}
