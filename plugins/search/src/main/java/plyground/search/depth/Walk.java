package plyground.search.depth;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import plyground.api.State;
import plyground.api.explain.Node.Kind;
import plyground.api.kernel.Lookahead;

/**
 * Follows one thread's way through a recursion, which reports each thing it does. This class only counts nodes and
 * watches the clock, so that a plain search stays fast; {@link Ledger} and {@link Tracer} listen for more.
 */
class Walk {
    private static final int NODES_BETWEEN_CHECKS = 64;

    final Rules rules;
    private final BooleanSupplier giveUp;
    private final List<Double> branchValues = new ArrayList<>();
    private int level = -1;
    private int plies;
    private long nodes;

    Walk(Rules rules, BooleanSupplier giveUp) {
        this.rules = rules;
        this.giveUp = giveUp;
    }

    final Kind enter(State node, int depth) {
        return enter(node, depth, 1);
    }

    final Kind enter(State node, int depth, double reach) {
        return enter(node, depth, reach, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    final Kind enter(State node, int depth, double alpha, double beta) {
        return enter(node, depth, 1, alpha, beta);
    }

    /** The search has come to a node. Returns what kind it is. */
    Kind enter(State node, int depth, double reach, double alpha, double beta) {
        level++;
        plies = Math.max(plies, level);
        if (level > 0 && nodes++ % NODES_BETWEEN_CHECKS == 0) {
            rules.context().checkCancelled();
            if (giveUp.getAsBoolean()) {
                throw new Lookahead.OutOfTime();
            }
        }
        return rules.kind(node, depth, reach);
    }

    final double heuristic(State node) {
        return rules.context().evaluate(node);
    }

    /** A child's value has been compared with the others, and {@code soFar} is the one to take. */
    void compared(double soFar) {}

    /** A child's value has been added to the average. */
    void added(double probability, double sum) {}

    /** Alpha and beta as they stand after a child. */
    void narrowed(double alpha, double beta) {}

    /** The search leaves a node without looking at its remaining children. Returns {@code value}. */
    double cut(double value) {
        return leave(value);
    }

    /** The search leaves a node. Returns {@code value}. */
    double leave(double value) {
        if (level == 1) {
            branchValues.add(value);
        }
        level--;
        return value;
    }

    /** The values of the first node's children. */
    final List<Double> branchValues() {
        return branchValues;
    }

    /** How many levels below the first node the walk has been. */
    final int plies() {
        return plies;
    }

    /** How many nodes below the first the walk has entered. */
    final long nodes() {
        return nodes;
    }
}
