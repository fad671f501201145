package plyground.game2048.kernel;

import java.util.Arrays;
import java.util.SplittableRandom;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.api.kernel.Rollout;

/** The plainest search there is, for the kernel to agree with. */
record Textbook(Evaluator evaluator, boolean worst, double cutoff) {
    /** The last of the parts is the chance of losing. */
    static final class Found {
        double value;
        double[] parts = {};
        long nodes;
    }

    Found search(State node, int depth, double reach) {
        Found found = new Found();
        if (depth == 0 || node.isOver() || (node.isChance() && !worst && reach < cutoff)) {
            double[] parts = evaluator.parts(node, 0);
            found.value = evaluator.evaluate(node, 0);
            found.parts = Arrays.copyOf(parts, parts.length + 1);
            found.parts[parts.length] = node.isOver() ? 1 : 0;
        } else if (node.isChance()) {
            for (Outcome<?> outcome : node.outcomes()) {
                Found child = search(outcome.state(), depth, reach * outcome.probability());
                if (worst) {
                    keepBetter(found, child, -1);
                } else {
                    average(found, child, outcome.probability());
                }
            }
        } else {
            for (Move move : node.moves()) {
                keepBetter(found, search(node.play(move), depth - 1, reach), 1);
            }
        }
        return found;
    }

    static Rollout playOut(State from, int length, SplittableRandom random) {
        State state = from;
        int moves = 0;
        while (moves < length && !state.isOver()) {
            if (state.isChance()) {
                state = state.outcomeAt(random.nextDouble()).state();
            } else {
                state = state.play(state.moves().get(Rollout.pick(state.moves().size(), random)));
                moves++;
            }
        }
        return new Rollout(state, moves);
    }

    private static void keepBetter(Found found, Found child, int sign) {
        if (found.nodes == 0 || sign * (child.value - found.value) > 1e-12 * Math.max(1, Math.abs(found.value))) {
            found.value = child.value;
            found.parts = child.parts;
        }
        found.nodes += child.nodes + 1;
    }

    private static void average(Found found, Found child, double probability) {
        found.value += probability * child.value;
        found.parts = Arrays.copyOf(found.parts, child.parts.length);
        for (int i = 0; i < child.parts.length; i++) {
            found.parts[i] += probability * child.parts[i];
        }
        found.nodes += child.nodes + 1;
    }
}
