package plyground.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import plyground.api.Context;
import plyground.api.Evaluator;
import plyground.api.Heuristic;
import plyground.api.Limits;
import plyground.api.Move;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.game2048.Board;
import plyground.game2048.Game2048;
import plyground.game2048.heuristic.Classic;
import plyground.game2048.heuristic.Lines;
import plyground.game2048.heuristic.Spacious;
import plyground.search.depth.Expectimax;

/** The time of one expectimax decision in 2048, with a cutoff of 0.0001, on shuffled positions from played games. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class Game2048Benchmark {
    private static final int POSITIONS = 5_000;
    private static final Game2048 GAME = new Game2048();
    private static final Map<String, Heuristic<Board>> HEURISTICS =
            Map.of("lines", new Lines(), "classic", new Classic(), "spacious", new Spacious());

    /** The board's size, the heuristic, the depth and the number of threads. */
    @Param({
        "4 lines 4 1",
        "4 lines 5 1",
        "4 lines 6 1",
        "4 lines 6 2",
        "4 classic 5 1",
        "4 spacious 5 1",
        "3 classic 5 1",
        "5 classic 3 1",
        "6 classic 3 1"
    })
    public String search;

    private final Expectimax expectimax = new Expectimax();
    private final List<Board> positions = new ArrayList<>();
    private Setup setup;
    private Limits limits;
    private int next;

    @org.openjdk.jmh.annotations.Setup
    public void setUp() {
        String[] words = search.split(" ", -1);
        setup = setup(words[1], words[2]);
        limits = new Limits(Integer.parseInt(words[3]), () -> false, () -> false);

        Settings size = Settings.of(GAME.parameters(), Map.of("size", words[0]));
        Setup player = setup("lines", words[0].equals("4") ? "3" : "2");
        SplittableRandom dice = new SplittableRandom(2048);
        Board board = GAME.start(size, dice);
        while (positions.size() < POSITIONS) {
            positions.add(board);
            Move move = expectimax.choose(board, player.context(board, 0));
            board = board.play(move).outcomeAt(dice.nextDouble()).state();
            board = board.isOver() ? GAME.start(size, dice) : board;
        }
        Collections.shuffle(positions, new Random(2048));
    }

    @Benchmark
    public Move decide() {
        next = (next + 1) % POSITIONS;
        Board board = positions.get(next);
        return expectimax.choose(board, new Context(setup, board, 0, limits));
    }

    private Setup setup(String heuristic, String depth) {
        Settings settings = Settings.of(expectimax.parameters(), Map.of("depth", depth, "cutoff", "0.0001"));
        return new Setup(GAME, settings, Evaluator.of(HEURISTICS.get(heuristic)));
    }
}
