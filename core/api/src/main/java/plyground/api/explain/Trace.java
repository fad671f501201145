package plyground.api.explain;

import java.util.List;

/**
 * A search, step by step, in the order that it really ran.
 *
 * @param code the lines that the steps light: pseudocode, or the plugin's source
 * @param steps at most {@link #MAX_STEPS}
 * @param complete false if the search went on after the last step
 */
public record Trace(List<String> code, List<Step> steps, boolean complete) {
    /** The most steps that a trace holds. */
    public static final int MAX_STEPS = 50_000;

    /** For a strategy that has no steps to show. */
    public static final Trace NONE = new Trace(List.of(), List.of(), true);

    /** Copies the lists. */
    public Trace {
        code = List.copyOf(code);
        steps = List.copyOf(steps);
    }
}
