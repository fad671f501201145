package plyground.engine.host.worker;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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
import plyground.engine.check.Paper;
import plyground.engine.check.Report;
import plyground.engine.check.Sitting;
import plyground.engine.check.Trial;
import plyground.engine.host.wire.Call;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.Variant;

/** A strategy that is set up for one game, inside a worker. */
final class Player {
    private final Strategy<State> strategy;
    private final Setup setup;
    private final Watchdog watchdog;
    private final Call.Open open;
    private final Plugins plugins;
    private @Nullable LazyPart explanation;
    private long budget;
    private long moveMillis;

    @SuppressWarnings("unchecked") // The line-up has checked that the strategy takes this game's states.
    Player(Call.Open open, Plugins plugins, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.open = open;
        this.plugins = plugins;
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
        moveMillis = watchdog.latest().order.millis();
        Probe.startCount(budget);
        Clock clock = watchdog.latest().clock;
        long start = clock.now();
        Analysis analysis = analyze(state, context, call);
        long nanos = clock.now() - start;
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

    Paper setPaper(Call.SetPaper call) {
        Variant variant = new Variant(setup.game(), Settings.of(setup.game().parameters(), call.options()));
        return Paper.set(variant, setup.evaluator(), call.averages());
    }

    Report sit(Trial trial, long nodeBudget) {
        budget = nodeBudget;
        Probe.startCount(budget);
        return Sitting.run(strategy, setup, trial, observer -> {
            // The time that the check takes to prepare and to judge is not the strategy's.
            watchdog.latest().restartClock();
            Probe.observe(observer);
        });
    }

    private Analysis analyze(State state, Context context, Call.Decide call) {
        if (strategy instanceof Explainer<State> explainer) {
            return answered(explainer.analyze(state, context), "an analysis");
        }
        Onlooker seen = Onlooker.watch(strategy, state, context, call.explain(), watchdog.latest(), sources());
        Move move = answered(seen.move(), "a move");
        boolean enough = call.explain()
                || context.sketched().isPresent()
                || seen.recording().isEmpty();
        return new Analysis(
                move.notation(), seen.values(), "", () -> (enough ? seen : again(seen, state, call)).explanation());
    }

    /** A search that was only skimmed is recorded by a new strategy, which leaves the one in play as it is. */
    @SuppressWarnings("unchecked") // It is made as the first one was.
    private Onlooker again(Onlooker skimmed, State state, Call.Decide call) {
        Job job = watchdog.latest();
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos((long) (moveMillis * Job.WARNING_SHARE));
        Limits limits = new Limits(call.threads(), () -> timeIsUp() || System.nanoTime() - end > 0, job::pollCancelled);
        Context context = new Context(setup, state, call.seed(), limits);
        Onlooker seen =
                Onlooker.watch((Strategy<State>) plugins.create(open.strategy()), state, context, true, job, sources());
        return Objects.equals(seen.move(), skimmed.move()) ? seen : skimmed;
    }

    private Map<String, String> sources() {
        return open.strategy().isOutside() ? plugins.bundleOf(open.strategy()).sources() : Map.of();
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
