package plyground.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.api.Game;
import plyground.api.Move;
import plyground.api.State;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Scene;
import plyground.engine.play.Referee;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Thought;
import plyground.engine.record.Turn;

/** The game on the table: its record, the line being followed, and the position being looked at. */
public final class OpenGame {
    /** What changed. */
    public enum Change {
        /** Another game was opened. */
        OPENED,
        /** One or more moves were made. */
        PLAYED,
        /** Another position of the record is being looked at. */
        SOUGHT,
        /** The record changed, but not the position. */
        EDITED
    }

    /** A change, and the turn that was being looked at before it. */
    public record Event(Change change, Turn before) {
        /** Whether the change went exactly one move forward, to {@code turn}. */
        public boolean isOneStepTo(Turn turn) {
            return turn.parent().filter(before::equals).isPresent();
        }
    }

    private final Signal<Event> changes = new Signal<>();
    private final Inquirer inquirer;
    private GameRecord record;
    private List<Turn> line;
    private Turn turn;
    private long revision;

    /** An outside game's answers arrive through {@code home}. */
    public OpenGame(GameRecord record, Executor home) {
        inquirer = new Inquirer(home);
        inquirer.turnTo(record.game());
        this.record = record;
        this.turn = record.root();
        this.line = turn.line();
    }

    public Signal<Event> changes() {
        return changes;
    }

    /** Views ask through this for all that the game must work out, such as a picture. */
    public Inquirer inquirer() {
        return inquirer;
    }

    public GameRecord record() {
        return record;
    }

    public Game<State> game() {
        return record.game();
    }

    /** The turn being looked at. */
    public Turn turn() {
        return turn;
    }

    public State state() {
        return turn.state();
    }

    /** Asks for a plain picture of the position being looked at, as {@link Inquirer#askAbout} does. */
    public void askForPicture(Object topic, Consumer<Scene> onPicture) {
        Picture<State> picture = game().picture();
        State seen = state().view();
        inquirer.askAbout(topic, () -> picture.scene(seen, Look.PLAIN), onPicture);
    }

    /** The number of the last turn of the line being followed. */
    public int lastNumber() {
        return line.size() - 1;
    }

    /** A turn of the line being followed. */
    public Turn turnAt(int number) {
        return line.get(number);
    }

    /** Whether a turn is on the line being followed. */
    public boolean follows(Turn turn) {
        return turn.number() <= lastNumber() && turnAt(turn.number()) == turn;
    }

    /** A copy of the line being followed, from the start to its end. */
    public List<Turn> line() {
        return List.copyOf(line);
    }

    /** A number that rises whenever the record changes or another is opened. */
    public long revision() {
        return revision;
    }

    /** The turn after this one on the line being followed. */
    public Optional<Turn> next() {
        return turn.number() < lastNumber() ? Optional.of(line.get(turn.number() + 1)) : Optional.empty();
    }

    public void open(GameRecord opened, Turn at) {
        record = opened;
        inquirer.turnTo(opened.game());
        revision++;
        line = at.line();
        moveTo(at, Change.OPENED);
    }

    /**
     * Makes a move, unless the position has been left by the time that the game has worked it out. In the past, one that
     * differs from what was played starts a side line.
     */
    public void play(Move move, @Nullable Thought thought) {
        Turn from = turn;
        Referee referee = record.referee();
        // The same move again meets the same chance, even where that was chosen by hand.
        Optional<Turn> known = next().filter(next -> next.move().equals(move.notation()));
        inquirer.ask(() -> known.orElseGet(() -> from.after(move, referee, thought)), next -> {
            if (turn == from) {
                play(List.of(next));
            }
        });
    }

    /** Adds turns that follow one another from here, and moves to the last. */
    public void play(List<Turn> turns) {
        Turn reached = turn;
        for (Turn next : turns) {
            Turn parent = reached;
            int known = parent.children().size();
            reached = parent.add(next);
            revision += parent.children().size() - known;
            follow(reached);
        }
        moveTo(reached, Change.PLAYED);
    }

    /** Looks at a turn of the line being followed, or the nearest end of it. */
    public void seek(int number) {
        seek(line.get(Math.clamp(number, 0, lastNumber())));
    }

    /** Looks at any turn of the record, following its line from now on if it is not on this one. */
    public void seek(Turn target) {
        if (target != turn) {
            follow(target);
            moveTo(target, Change.SOUGHT);
        }
    }

    /** Tells the listeners that the record was changed through its turns. */
    public void edited() {
        revision++;
        moveTo(turn, Change.EDITED);
    }

    /** The same after lines were added, moved or removed: looks at {@code target}, and follows its line anew. */
    void restructured(Turn target) {
        revision++;
        line = target.line();
        moveTo(target, target == turn ? Change.EDITED : Change.SOUGHT);
    }

    private void follow(Turn target) {
        int number = target.number();
        if (number < line.size() && line.get(number) == target) {
            return;
        }
        boolean extendsLine = number == line.size()
                && target.parent().orElseThrow() == line.get(number - 1)
                && target.children().isEmpty();
        if (extendsLine) {
            line.add(target);
        } else {
            line = new ArrayList<>(target.line());
        }
    }

    private void moveTo(Turn target, Change change) {
        Turn before = turn;
        turn = target;
        changes.fire(new Event(change, before));
    }
}
