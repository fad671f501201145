package plyground.api.kernel;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import plyground.api.Context;
import plyground.api.State;

/** A game's fast way to the textbook's results, for one evaluator. Several threads may call it at once. */
public interface Kernel {
    /**
     * Values sibling positions, on up to {@code context.threads()} threads and the same on any number. It counts its
     * nodes and calls {@code context.checkCancelled()} often.
     *
     * @param nodes decisions, chance nodes or finished games
     * @return a valuation for each node, or nothing if these are positions that the kernel does not handle
     */
    Optional<List<Valuation>> value(List<? extends State> nodes, Lookahead lookahead, Context context);

    /**
     * Plays at random, drawing exactly as the textbook rollout does: {@code outcomeAt(random.nextDouble())} at a chance
     * node and {@link Rollout#pick} at a decision.
     *
     * @return the rollout, which ends just after move number {@code length} or at the end of the game; nothing
     *     (and no number drawn) if the kernel does not handle this position
     */
    Optional<Rollout> playOut(State from, int length, SplittableRandom random);

    /** What {@link Context#evaluate} gives, up to rounding. */
    default double evaluate(State state, Context context) {
        return context.evaluate(state);
    }
}
