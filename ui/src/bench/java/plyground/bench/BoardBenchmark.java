package plyground.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Settings;
import plyground.api.State;
import plyground.game2048.Game2048;
import plyground.game2048.heuristic.Classic;

/** States a second for a student's plain expectimax on 2048, through the public API alone. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class BoardBenchmark {
    private static final int POSITIONS = 1_000;
    private static final int DEPTH = 3;

    @Param({"3", "4", "5", "6"})
    public String size;

    private final Evaluator classic = Evaluator.of(new Classic());
    private final List<State> positions = new ArrayList<>();
    private int next;

    /** Reported beside the decisions. */
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    @AuxCounters
    public static class Counts {
        public long states;

        @Setup(Level.Iteration)
        public void clear() {
            states = 0;
        }
    }

    @Setup
    public void setUp() {
        Game2048 game = new Game2048();
        Settings settings = Settings.of(game.parameters(), Map.of("size", size));
        SplittableRandom random = new SplittableRandom(2048);
        State state = game.start(settings, random);
        while (positions.size() < POSITIONS) {
            positions.add(state);
            Move move = state.moves().get(random.nextInt(state.moves().size()));
            state = state.play(move).outcomeAt(random.nextDouble()).state();
            state = state.isOver() ? game.start(settings, random) : state;
        }
    }

    @Benchmark
    public double search(Counts counts) {
        next = (next + 1) % POSITIONS;
        return value(positions.get(next), DEPTH, counts);
    }

    private double value(State state, int depth, Counts counts) {
        counts.states++;
        if (depth == 0 || state.isOver()) {
            return classic.evaluate(state, 0);
        }
        if (state.isChance()) {
            double sum = 0;
            for (Outcome<?> outcome : state.outcomes()) {
                sum += outcome.probability() * value(outcome.state(), depth, counts);
            }
            return sum;
        }
        double best = Double.NEGATIVE_INFINITY;
        for (Move move : state.moves()) {
            best = Math.max(best, value(state.play(move), depth - 1, counts));
        }
        return best;
    }
}
