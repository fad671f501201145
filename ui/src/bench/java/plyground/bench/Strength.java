package plyground.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;

/**
 * Plays 2048 on one thread with the seeds 1, 2, 3 and so on, and prints the results so far after each game. Unlike the
 * arena it counts processor time, which a busy machine hardly changes.
 *
 * <pre>java -cp ui/target/plyground.jar ui/src/bench/java/plyground/bench/Strength.java champion 100</pre>
 */
public final class Strength {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private Strength() {}

    public static void main(String[] args) {
        Catalog catalog = Catalog.builtIn();
        Variant variant = catalog.variant(Spec.of("2048"));
        long start = CLOCK.getCurrentThreadCpuTime();
        try (Agent agent = catalog.agent(variant.game(), Spec.parse(args[0]))) {
            long ready = CLOCK.getCurrentThreadCpuTime();
            System.out.printf(Locale.ROOT, "Ready after %.2f s%n", (ready - start) / 1e9);
            List<State> ends = new ArrayList<>();
            long moves = 0;
            for (int seed = 1; seed <= Integer.parseInt(args[1]); seed++) {
                Referee referee = new Referee(seed);
                State state = referee.start(variant);
                for (int made = 0; !state.isOver(); made++, moves++) {
                    State slid =
                            state.play(agent.decide(state, Request.plain(0)).move());
                    state = referee.settle(slid, made).state();
                }
                ends.add(state);
                print(variant, ends, (CLOCK.getCurrentThreadCpuTime() - ready) / 1e6 / moves);
            }
        }
    }

    private static void print(Variant variant, List<State> ends, double millisPerMove) {
        int games = ends.size();
        double mean = ends.stream().mapToLong(State::score).average().orElseThrow();
        double squares = ends.stream()
                .mapToDouble(end -> Math.pow(end.score() - mean, 2))
                .sum();
        var largestTiles = new TreeMap<Long, Integer>();
        ends.forEach(end ->
                largestTiles.merge(variant.game().milestone(end).orElseThrow().level(), 1, Integer::sum));
        System.out.printf(
                Locale.ROOT,
                "%d games: mean %,.0f, standard error %,.0f, %.4f ms a move, largest tiles %s%n",
                games,
                mean,
                Math.sqrt(squares / games / (games - 1)),
                millisPerMove,
                largestTiles);
    }
}
