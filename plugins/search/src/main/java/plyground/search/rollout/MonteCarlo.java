package plyground.search.rollout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import plyground.api.Context;
import plyground.api.Needs;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.search.Choice;

/** Plays on at random after each move, many times over, and takes the move whose rollouts end best on average. */
public final class MonteCarlo implements Explainer<State> {
    private static final Parameter.Whole ROLLOUTS =
            new Parameter.Whole("rollouts", "How many rollouts are played after each move.", 100, 1, 100_000);

    /** Made by the workbench. */
    public MonteCarlo() {}

    @Override
    public Analysis analyze(State state, Context context) {
        Trials trials = new Trials(
                state.moves().stream().map(state::play).toList(),
                context.random().nextLong());
        Rollouts rollouts = new Rollouts(context);
        int wanted = context.settings().get(ROLLOUTS);
        List<double[]> rounds = playRounds(wanted, trials, rollouts, context);
        List<Double> means = new ArrayList<>();
        for (int move = 0; move < trials.moves(); move++) {
            double total = 0;
            for (double[] results : rounds) {
                total += results[move];
            }
            means.add(total / rounds.size());
        }
        int played = rounds.size();
        context.countNodes(trials.moves());
        String summary =
                rollouts.describe(played) + " after each move, approximate" + (played < wanted ? "; time ran out" : "");
        return Choice.among(
                state.moves(),
                means,
                summary,
                () -> new MonteCarloReport(state, trials, played, context.afterwards()).explanation());
    }

    /** A round is one rollout after each move. */
    private static double[] playRound(int round, Trials trials, Rollouts rollouts, Context context) {
        double[] results = new double[trials.moves()];
        for (int move = 0; move < results.length; move++) {
            context.checkCancelled();
            results[move] = rollouts.result(trials.start(move), trials.seed(move, round));
        }
        return results;
    }

    /** Shares the rounds among the threads. If time runs out, those before the first gap count, and at least one. */
    private static List<double[]> playRounds(int wanted, Trials trials, Rollouts rollouts, Context context) {
        double[][] rounds = new double[wanted][0];
        // The threads take the rounds in order, so that a time-out leaves few beyond the first gap.
        AtomicInteger next = new AtomicInteger();
        context.inParallel(IntStream.range(0, context.threads()).boxed().toList(), thread -> {
            for (int round = next.getAndIncrement();
                    round < wanted && (round == 0 || !context.timeIsUp());
                    round = next.getAndIncrement()) {
                rounds[round] = playRound(round, trials, rollouts, context);
            }
            return thread;
        });
        context.checkCancelled();
        return Arrays.stream(rounds).takeWhile(results -> results.length > 0).toList();
    }

    @Override
    public String id() {
        return "montecarlo";
    }

    @Override
    public String name() {
        return "Monte Carlo";
    }

    @Override
    public String description() {
        return "Plays on at random many times after each move, and takes the move with the best average.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.HEURISTIC, ROLLOUTS, Rollouts.LENGTH);
    }

    @Override
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }
}
