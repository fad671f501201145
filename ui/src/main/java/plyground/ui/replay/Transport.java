package plyground.ui.replay;

import static plyground.ui.replay.ReplayFeature.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.Trait;
import plyground.api.scene.Frame;
import plyground.engine.record.Turn;
import plyground.engine.session.Animations;
import plyground.engine.session.OpenGame;
import plyground.ui.shell.Menus.Menu;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Icons;
import plyground.ui.widgets.Value;

/** Steps through the line being followed: by move, or in a simultaneous game by round and by part of a round. */
final class Transport {
    private static final int PAUSE_MILLIS = 500;

    private final Workbench workbench;
    private final OpenGame game;
    private final Value<Boolean> playing = new Value<>(false);
    private final Timer timer = new Timer(PAUSE_MILLIS, _ -> playOn());
    private final Command first = Command.of(TEXT, "replayFirst", () -> seek(0));
    private final Command back = Command.of(TEXT, "replayBack", () -> seek(stopFrom(-1)));
    private final Command play = Command.toggle(TEXT, "replayPlay", playing);
    private final Command forward = Command.of(TEXT, "replayForward", this::forward);
    private final Command last = Command.of(TEXT, "replayLast", () -> seek(Integer.MAX_VALUE));
    private final Command partBack = Command.of(TEXT, "partBack", () -> stepPart(-1));
    private final Command partForward = Command.of(TEXT, "partForward", () -> stepPart(1));
    private final List<AbstractButton> partButtons =
            List.of(partBack.iconButton("part-back"), partForward.iconButton("part-forward"));
    private boolean stepping;

    /** How many of the next round's stops have been shown. */
    private int part;

    Transport(Workbench workbench) {
        this.workbench = workbench;
        game = workbench.session().game();
        timer.setRepeats(false);
        playing.listen(on -> {
            timer.stop();
            if (on) {
                playOn();
            }
        });
        game.changes().listen(event -> {
            if (event.change() != OpenGame.Change.EDITED) {
                part = 0;
                playing.set(stepping && playing.get());
            }
            refresh();
        });
        workbench.menus().add(Menu.REPLAY, 10, first, back, play, forward, last, partBack, partForward);
        workbench.onClosed(timer::stop);
        refresh();
    }

    JPanel buttons() {
        AbstractButton toggle = play.iconButton("play");
        playing.listen(on -> toggle.setIcon(Icons.get(on ? "pause" : "play")));
        JPanel row = Card.clear(new MigLayout("insets 0, gap 4, fillx, hidemode 3"));
        Stream.of(
                        first.iconButton("first"),
                        back.iconButton("back"),
                        partButtons.get(0),
                        toggle,
                        partButtons.get(1),
                        forward.iconButton("forward"),
                        last.iconButton("last"))
                .forEach(button -> row.add(button, "growx"));
        return row;
    }

    private void seek(int number) {
        workbench.attention().frame.set(Optional.empty());
        part = 0;
        game.seek(number);
        refresh();
    }

    private void forward() {
        int target = stopFrom(1);
        if (target - 1 > game.turn().number()) {
            // The board animates a step of one move, and a round runs with its last move.
            game.seek(target - 1);
        }
        seek(target);
    }

    private void playOn() {
        stepping = true;
        if (game.next().isEmpty()) {
            seek(0);
        } else {
            forward();
        }
        stepping = false;
        if (game.next().isEmpty()) {
            playing.set(false);
        } else {
            askForFrames(game.turn(), frames -> {
                if (playing.get()) {
                    timer.setInitialDelay(
                            frames.stream().mapToInt(Frame::millis).sum() + PAUSE_MILLIS);
                    timer.restart();
                }
            });
        }
    }

    /** The frames that lead into a turn. They are dropped if the replay has moved on by the time that they come. */
    private void askForFrames(Turn into, Consumer<List<Frame>> onFrames) {
        Game<State> rules = game.game();
        Turn here = game.turn();
        game.inquirer().ask(() -> Animations.into(rules, into), frames -> {
            if (game.turn() == here) {
                onFrames.accept(frames);
            }
        });
    }

    /** The next place to rest in a direction. Amid a round, only some seats have chosen, which shows nothing. */
    private int stopFrom(int direction) {
        int number = game.turn().number() + (direction < 0 && part > 0 ? 0 : direction);
        while (isSimultaneous() && number > 0 && number < game.lastNumber() && isAmidRound(number)) {
            number += direction;
        }
        return Math.clamp(number, 0, game.lastNumber());
    }

    private boolean isAmidRound(int number) {
        State state = game.turnAt(number).state();
        return !state.equals(state.view());
    }

    private void stepPart(int direction) {
        playing.set(false);
        boolean intoLastRound = direction < 0 && part == 0;
        if (intoLastRound) {
            seek(stopFrom(-1));
        }
        askForFrames(game.turnAt(stopFrom(1)), frames -> {
            List<Frame> stops = frames.stream().filter(Frame::stop).toList();
            showPart(intoLastRound ? stops.size() : Math.max(0, part + direction), stops);
        });
    }

    private void showPart(int wanted, List<Frame> stops) {
        part = wanted;
        if (part > stops.size()) {
            seek(stopFrom(1));
            return;
        }
        Optional<Frame> held = part == 0 ? Optional.empty() : Optional.of(stops.get(part - 1));
        workbench.attention().frame.set(held);
        workbench.setStatus(held.map(frame -> TEXT.get("part", part, stops.size(), frame.caption()))
                .orElse(""));
        refresh();
    }

    private boolean isSimultaneous() {
        return game.game().traits().contains(Trait.SIMULTANEOUS);
    }

    private void refresh() {
        boolean past = game.turn().number() > 0 || part > 0;
        boolean future = game.next().isPresent();
        first.setEnabled(past);
        back.setEnabled(past);
        play.setEnabled(game.lastNumber() > 0);
        forward.setEnabled(future);
        last.setEnabled(future);
        partBack.setEnabled(past && isSimultaneous());
        partForward.setEnabled(future && isSimultaneous());
        partButtons.forEach(button -> button.setVisible(isSimultaneous()));
    }
}
