package plyground.api.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import plyground.api.Evaluator;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.api.Settings;
import plyground.api.State;

/**
 * Plays a game at random and checks, in each position, what the workbench and the searches rely on. It works under any
 * test framework, and plays the same games on every run.
 *
 * <pre>{@code
 * GameKit.of(new TicTacToe()).heuristic(new OpenLines()).check();
 * }</pre>
 */
public final class GameKit<S extends State> {
    private final Game<S> game;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<Evaluator> evaluators = new ArrayList<>();
    private final List<String> positions = new ArrayList<>();
    private int games = 10;
    private int longestGame = 10_000;

    private GameKit(Game<S> game) {
        this.game = game;
    }

    /** A kit that plays 10 games with the game's default settings. */
    public static <S extends State> GameKit<S> of(Game<S> game) {
        return new GameKit<>(game);
    }

    /** Sets one of the game's {@link Game#parameters}, as a user would type it. */
    public GameKit<S> setting(String name, String value) {
        settings.put(name, value);
        return this;
    }

    /** Also checks that a heuristic gives every position one finite value. */
    public GameKit<S> heuristic(Heuristic<S> heuristic) {
        evaluators.add(Evaluator.of(heuristic));
        return this;
    }

    /** Also plays a game from this position, such as one that random play would seldom reach. */
    public GameKit<S> alsoFrom(String position) {
        positions.add(position);
        return this;
    }

    /** Sets how many games are played from the start. */
    public GameKit<S> games(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("The kit needs at least 1 game, not " + count + ".");
        }
        games = count;
        return this;
    }

    /** Sets after how many moves and outcomes a game counts as endless: 10,000 unless told. */
    public GameKit<S> longestGame(int events) {
        longestGame = events;
        return this;
    }

    /**
     * Runs the checks.
     *
     * @throws AssertionError at the first broken rule, naming the rule and the position
     */
    @SuppressWarnings("unchecked") // The game is only ever handed its own states.
    public void check() {
        Game<State> anyGame = (Game<State>) game;
        Settings chosen = Settings.of(game.parameters(), settings);
        for (int seed = 0; seed < games; seed++) {
            new Playthrough(anyGame, evaluators, seed).check(start(chosen, seed), longestGame);
        }
        for (String position : positions) {
            new Playthrough(anyGame, evaluators, 0).check(game.parse(position), longestGame);
        }
    }

    private State start(Settings chosen, long seed) {
        State start = game.start(chosen, new SplittableRandom(seed));
        Probe probe = new Probe(start);
        probe.require(start.kind() == State.Kind.DECISION, "start() must return a decision");
        probe.require(
                start.equals(game.start(chosen, new SplittableRandom(seed))),
                "start() must give equal states for equal dice: define equals(), and use no other random numbers");
        return start;
    }
}
