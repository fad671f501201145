package plyground.engine.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.api.Evaluator;
import plyground.api.Parameter;
import plyground.api.Result;
import plyground.api.State;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.record.Future;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;
import plyground.engine.review.Appraisal.Luck;

/** A strategy that appraises moves, one at a time on one thread. */
final class Judge implements AutoCloseable {
    private final GameRecord record;
    private final Spec spec;
    private final BooleanSupplier cancelled;
    private final Agent agent;

    /** The heuristic, unless it is outside code, which may not run in this process. */
    private final @Nullable Evaluator evaluator;

    /** Values the positions that chance could have led to, where the heuristic alone does not. */
    private final @Nullable Agent lookout;

    Judge(Catalog catalog, GameRecord record, Spec spec, BooleanSupplier cancelled) {
        this.record = record;
        this.spec = spec;
        this.cancelled = cancelled;
        Lineup lineup = catalog.lineup(record.game(), spec);
        Installed heuristic = lineup.heuristic();
        boolean builtIn = heuristic == null || heuristic.info().origin().equals(PluginInfo.BUILT_IN);
        evaluator = builtIn ? lineup.setUp().evaluator() : null;
        agent = catalog.agent(record.game(), spec);
        try {
            lookout = lookoutFor(lineup, builtIn)
                    .map(shallower -> catalog.agent(record.game(), shallower))
                    .orElse(null);
        } catch (RuntimeException failure) {
            agent.close();
            throw failure;
        }
    }

    /** One move shallower, a search values each outcome just as it did when it valued the move. */
    private static Optional<Spec> lookoutFor(Lineup lineup, boolean canEvaluate) {
        List<Parameter> parameters = lineup.strategy().info().parameters();
        if (!parameters.contains(Parameter.DEPTH)) {
            return canEvaluate && parameters.contains(Parameter.HEURISTIC)
                    ? Optional.empty()
                    : Optional.of(lineup.spec());
        }
        int depth = lineup.settings()
                .given(Parameter.DEPTH)
                .filter(given -> !given.equals(Parameter.Depth.AUTO))
                .map(Integer::parseInt)
                .orElseGet(lineup.game()::suggestedDepth);
        return depth == 1 && canEvaluate
                ? Optional.empty()
                : Optional.of(lineup.spec().with(Parameter.DEPTH.name(), Integer.toString(Math.max(1, depth - 1))));
    }

    /** Appraises the move that led to a turn. The judge gets the seed that a player had there. */
    Appraisal appraise(Turn turn) {
        Turn before = turn.parent().orElseThrow();
        Request request = new Request(record.strategySeed(before), 1, false, cancelled);
        Decision decision = agent.decide(before.state(), request);
        Map<String, Double> values = decision.analysis().values();
        if (values.isEmpty() && before.state().moves().size() > 1) {
            throw new BadInputException(spec.id() + " cannot judge a game, since it gives its moves no values.");
        }
        double best = valueOf(decision);
        double worst = best;
        for (double value : values.values()) {
            worst = Double.isFinite(value) ? Math.min(worst, value) : worst;
        }
        return new Appraisal(
                decision.move().notation(),
                best,
                gap(best, values.getOrDefault(turn.move(), Double.NaN)),
                gap(best, worst),
                best - agent.loss(),
                turn.outcomes().isEmpty() ? Luck.NONE : luckOf(turn, request));
    }

    private Luck luckOf(Turn turn, Request request) {
        List<Future> futures = Future.allOf(turn.beforeChance());
        if (futures.size() == 1) {
            return Luck.NONE;
        }
        double[] worths = new double[futures.size()];
        double average = 0;
        double actual = Double.NaN;
        for (int i = 0; i < worths.length; i++) {
            Future future = futures.get(i);
            worths[i] = worth(future.state(), request);
            average += future.probability() * worths[i];
            actual = future.outcomes().equals(turn.outcomes()) ? worths[i] : actual;
        }
        double odds = 0;
        for (int i = 0; i < worths.length; i++) {
            odds += gap(worths[i], actual) == 0 ? futures.get(i).probability() : 0;
        }
        return new Luck(gap(actual, average) - gap(average, actual), odds, average - agent.loss());
    }

    /** What a decision or an end is worth to the first player. */
    private double worth(State state, Request request) {
        if (lookout != null && !state.isOver()) {
            return forFirstPlayer(state, valueOf(lookout.decide(state, request)));
        }
        if (evaluator != null) {
            return evaluator.evaluate(state, 0);
        }
        Result result = state.result(0);
        return result == Result.DRAWN ? Double.NaN : (result == Result.LOST ? 1 : -1) * agent.loss();
    }

    static double forFirstPlayer(State decision, double moversValue) {
        return decision.sideOf(decision.player()) == decision.sideOf(0) ? moversValue : 0 - moversValue;
    }

    private static double valueOf(Decision decision) {
        return decision.analysis().values().getOrDefault(decision.move().notation(), Double.NaN);
    }

    /** How far {@code high} lies above {@code low}; 0 if it does not, or only by rounding. */
    private static double gap(double high, double low) {
        return high - low <= Stakes.ROUNDING * Math.abs(high) ? 0 : high - low;
    }

    @Override
    public void close() {
        agent.close();
        if (lookout != null) {
            lookout.close();
        }
    }
}
