package plyground.engine.host.worker;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.api.Cell;
import plyground.api.Context;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.api.Limits;
import plyground.api.Move;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.api.State;
import plyground.api.Strategy;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.api.explain.Explanation;
import plyground.api.explain.Trace;
import plyground.engine.host.wire.Call;
import plyground.engine.plugins.Lineup;

/** A strategy that is set up for one game, inside a worker. */
final class Player {
    private final Strategy<State> strategy;
    private final Setup setup;
    private final Watchdog watchdog;
    private @Nullable LazyPart explanation;
    private long budget;

    @SuppressWarnings("unchecked") // The line-up has checked that the strategy takes this game's states.
    Player(Call.Open open, Plugins plugins, Watchdog watchdog) {
        this.watchdog = watchdog;
        Game<?> game = (Game<?>) plugins.create(open.game());
        strategy = (Strategy<State>) plugins.create(open.strategy());
        Settings settings = Settings.of(strategy.parameters(), open.settings());
        Heuristic<?> heuristic =
                (Heuristic<?>) open.heuristic().map(plugins::create).orElse(null);
        setup = Lineup.setUp(game, open.spec(), settings, heuristic);
    }

    Call.Opened opened() {
        return new Call.Opened(Lineup.weightsOf(setup), setup.evaluator().loss());
    }

    Call.Decided decide(Call.Decide call) {
        explanation = null;
        State state = setup.game().parse(call.position());
        Limits limits = new Limits(
                call.threads(), this::timeIsUp, () -> watchdog.latest().pollCancelled());
        Context context = new Context(setup, state, call.seed(), limits);
        budget = call.nodeBudget();
        Probe.startCount(budget);
        long start = System.nanoTime();
        Analysis analysis = analyze(state, context);
        long nanos = System.nanoTime() - start;
        // A search that counts its own nodes has counted those that the probe saw.
        long nodes = Math.max(Probe.nodes(), context.nodes());
        Probe.checkBudget(nodes);
        context.checkCancelled();
        checkLegal(analysis.best(), state);
        explanation = new LazyPart(Explanation.class, analysis.explanation());
        return new Call.Decided(analysis.best(), analysis.values(), analysis.summary(), nodes, nanos);
    }

    byte[] expand(List<Integer> path) {
        return Objects.requireNonNull(explanation).encodeAt(path);
    }

    Set<Cell> cells(Call.Cells call) {
        return setup.evaluator().cells(call.term(), setup.game().parse(call.position()), call.player());
    }

    private Analysis analyze(State state, Context context) {
        if (strategy instanceof Explainer<State> explainer) {
            return answered(explainer.analyze(state, context), "an analysis");
        }
        Move move = answered(strategy.choose(state, context), "a move");
        return new Analysis(
                move.notation(),
                Map.of(),
                "",
                () -> new Explanation(List.of(), context.sketch().toTree(), () -> Trace.NONE));
    }

    /** With a node budget, a search that deepens until time is up stops at the same place on any machine. */
    private boolean timeIsUp() {
        return Probe.nodes() >= budget * Job.WARNING_SHARE || watchdog.latest().timeIsUp();
    }

    private static <T> T answered(@Nullable T answer, String expected) {
        if (answer == null) {
            throw badAnswer("returned null in place of " + expected);
        }
        return answer;
    }

    private static void checkLegal(@Nullable String move, State state) {
        if (move == null || state.findMove(move).isEmpty()) {
            throw badAnswer("chose " + move + ", which is not legal in " + state.position());
        }
    }

    private static Breach badAnswer(String what) {
        return new Breach(what, Probe.lastAnswer().stream().toArray(StackTraceElement[]::new));
    }
}
