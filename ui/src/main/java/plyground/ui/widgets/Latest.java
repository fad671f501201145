package plyground.ui.widgets;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import plyground.api.BadInputException;
import plyground.engine.plugins.PluginFault;
import plyground.engine.session.Daemons;

/** Runs one view's slow work off the event thread. Starting more cancels what was running and drops its result. */
public final class Latest {
    private final Executor thread = Daemons.lane("view");
    private AtomicBoolean cancelled = new AtomicBoolean();

    /**
     * Call this on the event thread, where the answer also arrives.
     *
     * @param work is handed a test of whether it has been cancelled
     * @param onRefusal gets the message of bad input or of a plugin's fault; any other failure is a bug, and is
     *     reported as one
     */
    public <T> void run(Function<BooleanSupplier, T> work, Consumer<T> onResult, Consumer<String> onRefusal) {
        cancel();
        AtomicBoolean mine = new AtomicBoolean();
        cancelled = mine;
        thread.execute(() -> {
            try {
                if (!mine.get()) {
                    T result = work.apply(mine::get);
                    deliver(mine, () -> onResult.accept(result));
                }
            } catch (CancellationException unwanted) {
                // Whoever cancelled it has moved on.
            } catch (BadInputException | PluginFault refusal) {
                deliver(mine, () -> onRefusal.accept(String.valueOf(refusal.getMessage())));
            }
        });
    }

    public void cancel() {
        cancelled.set(true);
    }

    private static void deliver(AtomicBoolean cancelled, Runnable answer) {
        SwingUtilities.invokeLater(() -> {
            if (!cancelled.get()) {
                answer.run();
            }
        });
    }
}
