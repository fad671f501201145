package plyground.ui.train;

import static plyground.ui.train.TrainFeature.TEXT;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import plyground.api.State;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Role;
import plyground.engine.plugins.Variant;
import plyground.engine.train.Exhibition;
import plyground.engine.train.Training;
import plyground.ui.scene.SceneView;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Chooser;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Latest;

/** A board on which the model plays game after game with what it knows at that moment. */
final class WatchCard {
    /** In moves a second. */
    private static final List<Chooser.Option> SPEEDS = Stream.of("0", "4", "60", "1200")
            .map(speed -> new Chooser.Option(speed, TEXT.get("speed." + speed), ""))
            .toList();

    private static final int MOST_FRAMES_A_SECOND = 30;
    private static final int MILLIS_ON_A_FINISHED_GAME = 1000;

    private final SceneView board = new SceneView();
    private final JLabel score = Labels.heading("");
    private final JLabel lastScore = Labels.muted("");
    private final JTextArea invitation = Labels.paragraph(TEXT.get("watch.empty"), Role.MUTED);
    private final Timer nextFrame = new Timer(0, _ -> advance());
    private final Latest player = new Latest();
    private final Card card;
    private @Nullable Show show;
    private int movesASecond = 1200;
    private boolean playing;

    private record Show(Training training, Exhibition exhibition, Picture<State> picture) {}

    WatchCard() {
        board.setName("train.board");
        board.setFocusable(false);
        board.paintInBackground();
        score.setName("train.watch.score");
        nextFrame.setRepeats(false);
        var speed = new Chooser("train.speed", TEXT.get("speed"), chosen -> {
            movesASecond = Integer.parseInt(chosen);
            schedule(0);
        });
        speed.show(SPEEDS, Integer.toString(movesASecond));
        JPanel body = Card.clear(new MigLayout("insets 0, fill, hidemode 3, gap 8 6", "[0:0,grow]", "[][0:0,grow]"));
        body.add(score, "cell 0 0, growx");
        body.add(lastScore, "cell 0 0");
        body.add(board, "cell 0 1, grow, wmin 0, hmin 0");
        body.add(invitation, "cell 0 1, growx, wmin 0");
        card = new Card("train.watch", TEXT.get("watch"), body);
        card.addControl(speed);
    }

    JComponent component() {
        return card;
    }

    /** Watches another training, or none. */
    void show(@Nullable Training training, Variant variant) {
        board.setVisible(training != null);
        invitation.setVisible(training == null);
        if (show != null && show.training().equals(training)) {
            return;
        }
        player.cancel();
        score.setText("");
        lastScore.setText("");
        show = null;
        if (training != null) {
            var exhibition = new Exhibition(
                    variant, training.heuristic(), training.report().seed());
            show = new Show(training, exhibition, variant.game().picture());
            draw(show, exhibition.state());
        }
    }

    void setPlaying(boolean nowPlaying) {
        playing = nowPlaying;
        schedule(0);
    }

    private void schedule(int extraMillis) {
        nextFrame.stop();
        if (playing && show != null && movesASecond > 0) {
            nextFrame.setInitialDelay(extraMillis + 1000 / Math.min(movesASecond, MOST_FRAMES_A_SECOND));
            nextFrame.start();
        }
    }

    private void advance() {
        Show now = show;
        if (now != null) {
            int moves = Math.max(1, movesASecond / MOST_FRAMES_A_SECOND);
            player.run(_ -> now.exhibition().advance(moves), state -> draw(now, state), lastScore::setText);
        }
    }

    private void draw(Show now, State state) {
        board.show(now.picture().scene(state, Look.PLAIN));
        score.setText(TEXT.get("watch.score", state.score()));
        if (state.isOver()) {
            lastScore.setText(TEXT.get("watch.last", state.score()));
        }
        schedule(state.isOver() ? MILLIS_ON_A_FINISHED_GAME : 0);
    }
}
