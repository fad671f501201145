package plyground.ui.board;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Bound;
import plyground.api.scene.Action;
import plyground.api.scene.Frame;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Scene;
import plyground.engine.plugins.Decision;
import plyground.engine.record.Turn;
import plyground.engine.session.Animations;
import plyground.engine.session.Finding;
import plyground.engine.session.OpenGame;
import plyground.engine.session.Session;
import plyground.ui.scene.Backlog;
import plyground.ui.scene.SceneView;
import plyground.ui.shell.Attention;
import plyground.ui.widgets.Value;

/** Shows the open game's scene, animates its moves, and turns the user's actions into moves. */
final class Board {
    private final Backlog backlog;
    private final SceneView view;
    private final Session session;
    private final OpenGame game;
    private final Attention attention;
    private final Value<Boolean> alwaysHint;
    private Turn shownTurn;
    private String draft = "";
    private Optional<String> hover = Optional.empty();

    Board(Session session, Attention attention, Value<Boolean> alwaysHint) {
        this.session = session;
        this.game = session.game();
        this.attention = attention;
        this.alwaysHint = alwaysHint;
        // In autoplay an answer is always awaited, and a key is meant for what is on the screen.
        backlog = new Backlog(
                () -> game.inquirer().isWaiting() && !session.autopilot().isRunning());
        game.inquirer().allAnswered().listen(_ -> backlog.proceed());
        view = new SceneView(backlog);
        view.paintInBackground();
        view.setName("board");
        view.onAction(this::act);
        view.onHover(hovered -> {
            hover = hovered;
            refresh();
        });
        game.changes().listen(this::gameChanged);
        session.analyst().changes().listen(_ -> refreshIfCurrent());
        attention.frame.listen(held -> {
            view.skipAnimation();
            held.ifPresent(frame -> view.play(List.of(frame)));
            refreshIfCurrent();
        });
        attention.cells.listen(_ -> refreshIfCurrent());
        attention.hint.listen(_ -> refreshIfCurrent());
        attention.valuesHidden.listen(_ -> refresh());
        alwaysHint.listen(_ -> refresh());
        shownTurn = game.turn();
        refresh();
    }

    SceneView view() {
        return view;
    }

    private void gameChanged(OpenGame.Event event) {
        if (event.change() == OpenGame.Change.EDITED) {
            return;
        }
        draft = "";
        hover = Optional.empty();
        shownTurn = game.turn();
        if (event.change() == OpenGame.Change.OPENED) {
            backlog.clear();
        }
        Game<State> rules = game.game();
        Turn reached = shownTurn;
        if (event.isOneStepTo(reached)) {
            game.inquirer().ask(() -> Animations.into(rules, reached), view::play);
        } else {
            game.inquirer().afterwards(view::skipAnimation);
        }
        refresh();
    }

    private void act(Action action) {
        if (action instanceof Action.Play play) {
            session.playByHand(play.move());
        } else if (action instanceof Action.Draft change) {
            draft = change.text();
            hover = Optional.empty();
            view.skipAnimation();
            refresh();
        }
    }

    /** Others hear of a new position before the board does, and it must not be drawn with the old draft. */
    private void refreshIfCurrent() {
        if (game.turn().equals(shownTurn)) {
            refresh();
        }
    }

    private void refresh() {
        Optional<Scene> held = attention.frame.get().map(Frame::scene);
        Picture<State> picture = game.game().picture();
        State seen = game.state().view();
        Look look = look();
        game.inquirer().askAbout(view, () -> held.orElseGet(() -> picture.scene(seen, look)), view::show);
    }

    /** A scene writes bare numbers, which would pass off a pruned move's bound as its value. */
    private Map<String, Double> exactValues(Analysis analysis) {
        Map<String, Double> values = new LinkedHashMap<>(analysis.values());
        if (session.analyst().finding() instanceof Finding.Explained found) {
            found.explanation().candidates().stream()
                    .filter(candidate -> candidate.bound() != Bound.EXACT)
                    .forEach(candidate -> values.remove(candidate.move()));
        }
        return values;
    }

    private Look look() {
        boolean replying = session.autopilot().isReplying();
        Optional<Analysis> analysis =
                session.analyst().finding().decided().filter(_ -> !replying).map(Decision::analysis);
        boolean hidden = attention.valuesHidden.get();
        boolean hinting = attention.hint.get() || (alwaysHint.get() && !hidden);
        return new Look(
                !game.state().isOver() && !replying,
                hover.orElse(draft),
                analysis.filter(_ -> hinting).map(Analysis::best).orElse(""),
                analysis.filter(_ -> !hidden).map(this::exactValues).orElse(Map.of()),
                attention.cells.get());
    }
}
