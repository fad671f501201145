package plyground.engine.host.remote;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.api.Cell;
import plyground.api.Move;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explanation;
import plyground.api.explain.Step;
import plyground.engine.check.Examinee;
import plyground.engine.check.Paper;
import plyground.engine.check.Report;
import plyground.engine.check.Trial;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.Decoder;
import plyground.engine.host.wire.GarbledException;
import plyground.engine.host.wire.Order;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;

/** A strategy that runs in a worker, which it has to itself until it is closed. */
public final class RemoteAgent implements Agent, Examinee {
    /** One decision that was asked for. The worker holds the explanation of the latest only. */
    private static final class Asked {
        final Call.Decide call;
        final Request request;
        String best = "";

        Asked(Call.Decide call, Request request) {
            this.call = call;
            this.request = request;
        }
    }

    private final Workers workers;
    private final Engagement engagement;
    private final Call.Opened opened;
    private final Map<String, String> settings;
    private @Nullable Worker worker;
    private @Nullable Asked latest;
    private boolean closed;

    private RemoteAgent(Workers workers, Engagement engagement) {
        this.workers = workers;
        this.engagement = engagement;
        this.opened = open();
        this.settings = engagement.lineup().settingsInForce(opened.weights());
    }

    /** Sends each line-up that holds outside code to one of these workers. */
    public static Catalog.Isolation isolation(Workers workers, Allowance allowance) {
        return (game, lineup) ->
                Engagement.of(game, lineup, allowance).map(engagement -> new RemoteAgent(workers, engagement));
    }

    private Call.Opened open() {
        Worker taken = workers.hire(engagement);
        try {
            engagement.preparing().ifPresent(order -> taken.call(order, engagement.subject(), Worker.WANTED));
            Call.Opened answer = (Call.Opened) taken.call(engagement.opening(), engagement.subject(), Worker.WANTED);
            worker = taken;
            return answer;
        } catch (RuntimeException failure) {
            workers.finish(taken, engagement.subject());
            throw failure;
        }
    }

    /** A worker is lost to a fatal fault, or to a cancellation that the plugin ignores. The strategy then starts anew. */
    private Worker liveWorker() {
        if (closed) {
            throw new CancellationException();
        }
        while (worker == null || !worker.isAlive()) {
            latest = null;
            open();
        }
        return worker;
    }

    @Override
    public synchronized Decision decide(State state, Request request) {
        Call.Decide call = new Call.Decide(
                state.view().encode(),
                request.seed(),
                request.threads(),
                request.explain(),
                engagement.allowance().nodes());
        Asked asked = new Asked(call, request);
        Call.Decided decided = ask(asked);
        asked.best = decided.best();
        Move move = state.findMove(decided.best())
                .orElseThrow(() -> fault("chose " + decided.best() + ", which is not legal"));
        Supplier<Explanation> explanation = () -> (Explanation) lazyPart(asked, List.of(), Explanation.class);
        Analysis analysis = new Analysis(decided.best(), decided.values(), decided.summary(), explanation);
        return new Decision(move, analysis, Math.max(0, decided.nodes()), Math.max(0, decided.nanos()), settings);
    }

    private Call.Decided ask(Asked asked) {
        checkWanted(asked);
        Worker live = liveWorker();
        latest = null;
        Object decided = live.call(engagement.deciding(asked.call), engagement.subject(), asked.request.cancelled());
        latest = asked;
        checkWanted(asked);
        return (Call.Decided) decided;
    }

    private Object lazyPart(Asked asked, List<Integer> path, Type type) {
        checkWanted(asked);
        byte[] bytes = expandIfLatest(asked, path).orElseGet(() -> expandAnew(asked, path));
        try {
            return Decoder.decode(type, bytes, (number, inner) -> {
                List<Integer> longer = Step.below(path, number);
                return () -> lazyPart(asked, longer, inner);
            });
        } catch (GarbledException garbled) {
            throw fault("gave an explanation that cannot be used: " + garbled.getMessage());
        }
    }

    private synchronized Optional<byte[]> expandIfLatest(Asked asked, List<Integer> path) {
        checkWanted(asked);
        if (!asked.equals(latest) || worker == null || !worker.isAlive()) {
            return Optional.empty();
        }
        return Optional.of((byte[]) worker.call(
                engagement.atLength(new Call.Expand(path)), engagement.subject(), asked.request.cancelled()));
    }

    /** An earlier decision is explained by making it again, apart from the game that has since gone on. */
    private byte[] expandAnew(Asked asked, List<Integer> path) {
        try (RemoteAgent again = new RemoteAgent(workers, engagement)) {
            if (!again.ask(asked).best().equals(asked.best)) {
                throw fault("chose another move when asked again, so the first cannot be explained");
            }
            return again.expandIfLatest(asked, path).orElseThrow(CancellationException::new);
        }
    }

    private static void checkWanted(Asked asked) {
        if (asked.request.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
    }

    private PluginFault fault(String what) {
        return new PluginFault(engagement.subject().nameFor("") + " failed: it " + what + ".");
    }

    @Override
    public Map<String, Double> weights() {
        return opened.weights();
    }

    @Override
    public double loss() {
        return opened.loss();
    }

    @Override
    @SuppressWarnings("unchecked") // The answer is decoded by the call's own type.
    public synchronized Set<Cell> cells(String term, State state, int player) {
        Call.Cells call = new Call.Cells(term, state.encode(), player);
        return (Set<Cell>) liveWorker().call(engagement.asking(call), engagement.subject(), Worker.WANTED);
    }

    @Override
    public synchronized Report sit(Trial trial) {
        Call.Sit call =
                new Call.Sit(engagement.open(), trial, engagement.allowance().nodes());
        Worker live = liveWorker();
        latest = null;
        return (Report) live.call(engagement.asking(call), engagement.subject(), Worker.WANTED);
    }

    @Override
    public synchronized Paper setPaper(Map<String, String> options, boolean averages) {
        Order order = engagement.atLength(new Call.SetPaper(options, averages));
        return (Paper) liveWorker().call(order, engagement.subject(), Worker.WANTED);
    }

    @Override
    public synchronized void close() {
        closed = true;
        latest = null;
        if (worker != null) {
            workers.finish(worker, engagement.subject());
            worker = null;
        }
    }
}
