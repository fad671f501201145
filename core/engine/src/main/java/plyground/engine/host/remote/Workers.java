package plyground.engine.host.remote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.Order;
import plyground.engine.host.wire.Part;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Request;

/** The worker JVMs of one host. They are started when needed and used again, since a warm one is many times faster. */
public final class Workers implements AutoCloseable {
    /** The port that means no debugging. */
    public static final int NO_DEBUG_PORT = 0;

    /** Enough for each core to alternate between two outside strategies. */
    private static final int MAX_IDLE = 2 * Request.allCores() + 2;

    /** The first call includes the start of the JVM, on a machine that may be very busy. */
    static final long LOAD_MILLIS = 60_000;

    /** How well an idle worker suits a job, from worst to best. */
    private enum Fit {
        TAKEN,
        SURPLUS,
        COLD,
        OLDER_CODE,
        SAME_CODE,
        DEBUGGED
    }

    private final Consumer<Printed> printed;
    private final Set<Worker> all = new HashSet<>();
    private final List<Worker> idle = new ArrayList<>();

    /** The worker that last answered for a game's rules. The window may be about to ask it again, so it is kept. */
    private @Nullable Worker referee;

    private int debugPort = NO_DEBUG_PORT;
    private boolean closed;

    public Workers(Consumer<Printed> printed) {
        this.printed = printed;
    }

    /**
     * Creates a plugin in a worker, and asks it about itself.
     *
     * @throws plyground.engine.plugins.PluginFault if that fails
     */
    public PluginInfo describe(Code code, String id, Allowance allowance) {
        return (PluginInfo) askOnce(code, id, allowance, Call.Describe::new);
    }

    Call.Introduction introduce(Code game, String id, Allowance allowance) {
        return (Call.Introduction) askOnce(game, id, allowance, Call.Introduce::new);
    }

    private Object askOnce(Code code, String id, Allowance allowance, Function<Part, Call<?>> question) {
        Loadout loadout = new Loadout(Loadout.DESCRIBING);
        Call<?> call = question.apply(loadout.add(code));
        Subject subject = Subject.of(id, code.bundle().name());
        Worker worker = take(loadout, allowance, subject);
        try {
            return worker.call(Order.of(call, allowance.startUp().toMillis()), subject, Worker.WANTED);
        } finally {
            finish(worker, subject);
        }
    }

    /** Starts a worker that is about to be needed, unless one is free, and does not wait for it. */
    public synchronized void warmUp(Allowance allowance) {
        if (!closed && idle.stream().noneMatch(worker -> worker.loadout == null || worker.loadout.isForDescribing())) {
            idle.add(start(allowance));
        }
    }

    /** A worker with these bundles loaded, for the caller alone until it is given back. */
    Worker take(Loadout loadout, Allowance allowance, Subject subject) {
        Worker worker = pick(loadout, allowance);
        if (worker.loadout == null || !worker.loadout.isSameAs(loadout)) {
            try {
                worker.loadout = null;
                worker.game = null;
                if (!(Boolean)
                        worker.call(Order.of(new Call.Load(loadout.bundles()), LOAD_MILLIS), subject, Worker.WANTED)) {
                    worker.kill();
                    return take(loadout, allowance, subject);
                }
            } catch (RuntimeException failure) {
                worker.kill();
                throw failure;
            }
            worker.loadout = loadout;
        }
        return worker;
    }

    /** The same for a strategy. Its search may be long, so none begins once these workers have been closed. */
    Worker hire(Engagement engagement) {
        Worker worker = take(engagement.loadout(), engagement.allowance(), engagement.subject());
        synchronized (this) {
            if (closed) {
                worker.kill();
                throw new CancellationException();
            }
        }
        return worker;
    }

    private synchronized Worker pick(Loadout wanted, Allowance allowance) {
        idle.removeIf(worker -> !worker.isAlive());
        boolean debugPortIsFree = isDebugPortFree();
        Optional<Worker> best = idle.stream()
                .filter(worker -> !debugPortIsFree && worker.heapMegabytes == allowance.heapMegabytes())
                .filter(worker -> worker.ownTime == allowance.ownTime() && fit(worker, wanted) != Fit.TAKEN)
                .max(Comparator.comparing(worker -> fit(worker, wanted)));
        best.ifPresent(idle::remove);
        return best.orElseGet(() -> start(allowance));
    }

    /** A worker that is warm for another purpose is left for it, unless there are too many. */
    private Fit fit(Worker worker, Loadout wanted) {
        Loadout loaded = worker.loadout;
        if (worker.debuggable) {
            return Fit.DEBUGGED;
        }
        if (loaded != null && loaded.hasPurposeOf(wanted)) {
            return loaded.isSameAs(wanted) ? Fit.SAME_CODE : Fit.OLDER_CODE;
        }
        if (loaded == null || loaded.isForDescribing()) {
            return Fit.COLD;
        }
        return idle.size() >= MAX_IDLE && !worker.equals(referee) ? Fit.SURPLUS : Fit.TAKEN;
    }

    private Worker start(Allowance allowance) {
        all.removeIf(worker -> !worker.isAlive());
        Worker worker = new Worker(allowance, isDebugPortFree() ? debugPort : NO_DEBUG_PORT, printed);
        all.add(worker);
        return worker;
    }

    private boolean isDebugPortFree() {
        return debugPort != NO_DEBUG_PORT && all.stream().noneMatch(worker -> worker.debuggable && worker.isAlive());
    }

    /** Clears a game out of a worker, and takes the worker back if it is fit for another. */
    void finish(Worker worker, Subject subject) {
        try {
            if (worker.isAlive()
                    && !(Boolean) worker.call(Order.of(new Call.Close(), LOAD_MILLIS), subject, Worker.WANTED)) {
                worker.kill();
            }
        } catch (RuntimeException unfit) {
            worker.kill();
        }
        giveBack(worker);
    }

    synchronized void giveBackRules(Worker worker) {
        referee = worker;
        giveBack(worker);
    }

    synchronized void giveBack(Worker worker) {
        if (closed || !worker.isAlive()) {
            worker.kill();
            return;
        }
        idle.add(worker);
        if (idle.size() > MAX_IDLE) {
            idle.remove(idle.getFirst().equals(referee) ? 1 : 0).kill();
        }
    }

    /** Gives one worker a debug port from now on, or none. Those that are running are ended; their agents start anew. */
    public synchronized void setDebugPort(int port) {
        if (port != debugPort && port != NO_DEBUG_PORT) {
            Launch.checkFree(port);
        }
        if (port != debugPort) {
            debugPort = port;
            killAll();
        }
    }

    private void killAll() {
        all.forEach(Worker::kill);
        all.clear();
        idle.clear();
    }

    /** Ends every worker. After this a strategy is cancelled, and any other call gets a worker that ends with it. */
    @Override
    public synchronized void close() {
        closed = true;
        killAll();
    }
}
