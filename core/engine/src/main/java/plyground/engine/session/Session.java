package plyground.engine.session;

import java.util.List;
import java.util.concurrent.Executor;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Seat;
import plyground.engine.record.Turn;

/** Everything that one window has open, wired together. Actions change it, and views listen to it. */
public final class Session implements AutoCloseable {
    private final Signal<Catalog> catalogChanges = new Signal<>();
    private final OpenGame game;
    private final Seats seats;
    private final SearchThread searches;
    private final Analyst analyst;
    private final Autopilot autopilot;
    private Catalog catalog;

    /** Opens a game and starts to analyse it. Call this, like all else here, on the thread behind {@code home}. */
    public Session(Catalog catalog, GameRecord record, Executor home) {
        this.catalog = catalog;
        game = new OpenGame(record, home);
        seats = new Seats(usualSeats(catalog, record));
        searches = new SearchThread(home);
        analyst = new Analyst(game, seats, this::catalog, searches);
        autopilot = new Autopilot(game, seats, analyst, this::catalog, searches, home);
        autopilot.reconsider();
    }

    public Catalog catalog() {
        return catalog;
    }

    public Signal<Catalog> catalogChanges() {
        return catalogChanges;
    }

    public OpenGame game() {
        return game;
    }

    public Seats seats() {
        return seats;
    }

    public Analyst analyst() {
        return analyst;
    }

    public Autopilot autopilot() {
        return autopilot;
    }

    /** Takes reloaded plugins into use, and analyses the same position again. */
    public void setCatalog(Catalog reloaded) {
        catalog = reloaded;
        catalogChanges.fire(reloaded);
        autopilot.reconsider();
    }

    /** Opens a game at its start. The seats stay as they are if they fit it. */
    public void open(GameRecord record) {
        open(record, record.root(), List.of());
    }

    /** Opens a game at a turn, with the seats that it was saved with, if there is one for each player. */
    public void open(GameRecord record, Turn at, List<Seat> saved) {
        int players = record.root().state().players();
        if (saved.size() == players) {
            seats.replace(saved);
        } else if (!record.game().id().equals(game.game().id()) || seats.all().size() != players) {
            seats.replace(usualSeats(catalog, record));
        }
        game.open(record, at);
    }

    /** Plays a person's move, which takes over from autoplay. */
    public void playByHand(Move move) {
        autopilot.setRunning(false);
        game.play(move, null);
    }

    /** The same for a move by its notation, if that is a legal one. */
    public void playByHand(String notation) {
        Turn from = game.turn();
        game.inquirer()
                .ask(
                        () -> from.state().findMove(notation),
                        found -> found.filter(_ -> game.turn() == from).ifPresent(this::playByHand));
    }

    /** Goes back to the last position in which a person had the move, passing over automatic replies. */
    public void undo() {
        stepToPerson(-1);
    }

    /** Goes forward again, passing over automatic replies. */
    public void redo() {
        stepToPerson(1);
    }

    private void stepToPerson(int step) {
        int number = game.turn().number() + step;
        while (number > 0
                && number < game.lastNumber()
                && isReply(game.turnAt(number).state())) {
            number += step;
        }
        game.seek(number);
    }

    private boolean isReply(State state) {
        return seats.anyPerson() && seats.get(state.player()).automatic();
    }

    private static List<Seat> usualSeats(Catalog catalog, GameRecord record) {
        Spec adviser = catalog.defaultStrategy(record.game());
        Spec rival = record.game().suggestedRival().map(Spec::of).orElse(adviser);
        return Seats.usual(record.root().state().players(), adviser, rival);
    }

    @Override
    public void close() {
        autopilot.stop();
        game.inquirer().dropQuestions();
        searches.close();
    }
}
