package plyground.ui.scene;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/** Keeps keys and clicks, in order, while the scene that they are meant for is still on its way. */
public final class Backlog {
    /** More than anyone types ahead. */
    private static final int MOST_KEPT = 32;

    private final Queue<Runnable> inputs = new ArrayDeque<>();
    private final BooleanSupplier sceneIsDue;

    public Backlog(BooleanSupplier sceneIsDue) {
        this.sceneIsDue = sceneIsDue;
    }

    /** Acts on what was kept, until one input calls for another scene. */
    public void proceed() {
        while (!inputs.isEmpty() && !sceneIsDue.getAsBoolean()) {
            inputs.remove().run();
        }
    }

    public void clear() {
        inputs.clear();
    }

    void add(Runnable input) {
        if (inputs.size() < MOST_KEPT) {
            inputs.add(input);
        }
        proceed();
    }

    boolean isEmpty() {
        return inputs.isEmpty();
    }
}
