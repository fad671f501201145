package plyground.engine.host.remote;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.engine.host.wire.GameCall;
import plyground.engine.host.wire.Order;
import plyground.engine.host.wire.Part;
import plyground.engine.plugins.PluginFault;

/**
 * Puts questions to one version of an outside game. The window asks the same things again and again, so answers are
 * kept. So are faults: a question that hangs is waited for once.
 */
final class GameLine {
    private static final int KEPT_BYTES = 1 << 20;

    /** What it costs to keep any answer, however short. */
    private static final int OVERHEAD_BYTES = 512;

    /** What was asked for, or else the exception that came in its place. */
    private record Answer(Object value, int bytes) {}

    private final Workers workers;
    private final Allowance allowance;
    private final Loadout loadout;
    private final Part game;
    private final Subject subject;
    private final Map<GameCall<?>, Answer> answers = new LinkedHashMap<>(16, 0.75f, true);

    /** Questions take turns in one worker. Waiting for a turn takes microseconds, and starting another JVM a second. */
    private final Lock turn = new ReentrantLock(true);

    private long keptBytes;
    private volatile @Nullable PluginFault drawingFault;

    GameLine(Workers workers, Code code, String id, Allowance allowance) {
        this.workers = workers;
        this.allowance = allowance;
        this.loadout = new Loadout("rules/" + code.bundle().name() + "/" + code.className());
        this.game = loadout.add(code);
        this.subject = Subject.of(id, code.bundle().name());
    }

    @SuppressWarnings("unchecked") // The answer is decoded by the call's own type.
    <R> R ask(GameCall<R> call) {
        Answer answer = recall(call);
        if (answer == null) {
            answer = fetchInTurn(call);
        }
        if (answer.value instanceof RuntimeException failure) {
            throw failure;
        }
        return (R) answer.value;
    }

    /** Like {@link #ask}, but after one hang no more drawing is asked for, or each repaint would wait for another. */
    <R> R askToDraw(GameCall<R> call) {
        PluginFault earlier = drawingFault;
        if (earlier != null) {
            throw earlier;
        }
        long began = System.nanoTime();
        try {
            return ask(call);
        } catch (PluginFault fault) {
            if (System.nanoTime() - began > allowance.move().toNanos() / 10) {
                drawingFault = fault;
            }
            throw fault;
        }
    }

    private Answer fetchInTurn(GameCall<?> call) {
        turn.lock();
        try {
            Answer answer = Objects.requireNonNullElseGet(recall(call), () -> fetch(call));
            keep(call, answer);
            return answer;
        } finally {
            turn.unlock();
        }
    }

    private Answer fetch(GameCall<?> call) {
        Worker worker = workers.take(loadout, allowance, subject);
        try {
            if (!game.equals(worker.game)) {
                worker.call(Order.of(new GameCall.Use(game), allowance.startUp().toMillis()), subject, Worker.WANTED);
                worker.game = game;
            }
            Object value = worker.call(Order.of(call, allowance.move().toMillis()), subject, Worker.WANTED);
            return new Answer(value, OVERHEAD_BYTES + worker.lastAnswerBytes);
        } catch (PluginFault | BadInputException failure) {
            return new Answer(failure, OVERHEAD_BYTES);
        } finally {
            workers.giveBackRules(worker);
        }
    }

    private synchronized @Nullable Answer recall(GameCall<?> call) {
        return answers.get(call);
    }

    private synchronized void keep(GameCall<?> call, Answer answer) {
        if (answers.putIfAbsent(call, answer) == null) {
            keptBytes += answer.bytes;
        }
        for (var oldest = answers.values().iterator(); keptBytes > KEPT_BYTES; oldest.remove()) {
            keptBytes -= oldest.next().bytes;
        }
    }
}
