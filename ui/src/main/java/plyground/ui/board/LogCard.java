package plyground.ui.board;

import static plyground.ui.board.BoardFeature.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.scene.Frame;
import plyground.api.scene.Role;
import plyground.engine.record.Turn;
import plyground.engine.session.Animations;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.SceneView;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Labels;

/** What has happened, in the game's own words, each line appearing as the board shows it. */
final class LogCard {
    private static final int TURNS_RECALLED = 6;
    private static final int LINES_KEPT = 80;

    private final OpenGame game;
    private final Deque<String> lines = new ArrayDeque<>();
    private final JTextArea text = Labels.paragraph("", Role.TEXT);
    private final Card card;

    LogCard(OpenGame game, SceneView board) {
        this.game = game;
        text.setName("logText");
        text.getAccessibleContext().setAccessibleName(TEXT.get("log"));
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.ALWAYS_UPDATE);
        JScrollPane scroll = new JScrollPane(text) {
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(0, UIScale.scale(130));
            }
        };
        scroll.setBorder(BorderFactory.createEmptyBorder());
        // Lines wrap again after they are added, once the scroll bar or the window takes some of their width.
        text.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                text.scrollRectToVisible(new Rectangle(0, text.getHeight() - 1, 1, 1));
            }
        });
        card = new Card("log", TEXT.get("log"), scroll);
        card.setVisible(false);
        board.onFrame(frame -> {
            if (!frame.caption().isEmpty()) {
                add(frame);
                refresh();
            }
        });
        game.changes().listen(this::gameChanged);
    }

    Card card() {
        return card;
    }

    /** A single step forward is animated, and its frames add their own lines. */
    private void gameChanged(OpenGame.Event event) {
        if (event.change() == OpenGame.Change.EDITED || event.isOneStepTo(game.turn())) {
            return;
        }
        if (event.change() == OpenGame.Change.OPENED) {
            card.setVisible(false);
        }
        Game<State> rules = game.game();
        int last = game.turn().number();
        List<Turn> recalled = IntStream.rangeClosed(Math.max(1, last - TURNS_RECALLED + 1), last)
                .mapToObj(game::turnAt)
                .toList();
        game.inquirer()
                .askAbout(
                        this,
                        () -> recalled.stream()
                                .flatMap(turn -> Animations.into(rules, turn).stream())
                                .toList(),
                        this::recall);
    }

    private void recall(List<Frame> frames) {
        lines.clear();
        frames.stream().filter(frame -> !frame.caption().isEmpty()).forEach(this::add);
        refresh();
    }

    private void add(Frame frame) {
        lines.add(frame.caption());
        if (lines.size() > LINES_KEPT) {
            lines.remove();
        }
    }

    private void refresh() {
        text.setText(lines.isEmpty() ? TEXT.get("log.empty") : String.join("\n", lines));
        if (!lines.isEmpty()) {
            card.setVisible(true);
        }
    }
}
