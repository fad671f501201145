package plyground.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import plyground.api.Game;
import plyground.api.Move;
import plyground.api.Settings;
import plyground.api.State;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;

/** Decisions and nodes a second on one thread, from the middle of games of random play. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class StrategyBenchmark {
    private static final int POSITIONS = 100;

    /** A game and a strategy. */
    @Param({
        "2048 montecarlo",
        "2048 mcts",
        "2048 minimax:depth=4",
        "2048 alphabeta:depth=4",
        "merge expectimax:depth=3",
        "merge montecarlo",
        "tictactoe minimax"
    })
    public String contest;

    private final List<State> positions = new ArrayList<>();
    private Agent agent;
    private int next;

    /** Reported beside the decisions. In a rollout, a node is a move. */
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    @AuxCounters
    public static class Counts {
        public long nodes;

        @Setup(Level.Iteration)
        public void clear() {
            nodes = 0;
        }
    }

    @Setup
    public void setUp() {
        String[] words = contest.split(" ", 2);
        Catalog catalog = Catalog.builtIn();
        Game<State> game = catalog.game(words[0]);
        agent = catalog.agent(game, Spec.parse(words[1]));
        SplittableRandom random = new SplittableRandom(2048);
        while (positions.size() < POSITIONS) {
            positions.add(middleOfARandomGame(game, random));
        }
    }

    @Benchmark
    public Move decide(Counts counts) {
        next = (next + 1) % POSITIONS;
        Decision decision = agent.decide(positions.get(next), Request.plain(next));
        counts.nodes += decision.nodes();
        return decision.move();
    }

    private static State middleOfARandomGame(Game<State> game, SplittableRandom random) {
        List<State> decisions = new ArrayList<>();
        State state = game.start(Settings.DEFAULTS, random);
        while (!state.isOver()) {
            if (state.isChance()) {
                state = state.outcomeAt(random.nextDouble()).state();
            } else {
                decisions.add(state);
                state = state.play(
                        state.moves().get(random.nextInt(state.moves().size())));
            }
        }
        return decisions.get(decisions.size() / 2);
    }
}
