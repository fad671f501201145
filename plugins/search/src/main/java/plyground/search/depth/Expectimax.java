package plyground.search.depth;

import java.util.List;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Node.Kind;
import plyground.api.kernel.Lookahead;
import plyground.search.words.Pseudocode;

/** Takes the best move, expects the worst from an opponent, and averages over chance. */
public final class Expectimax extends DepthSearch {
    private static final Pseudocode CODE = new Pseudocode("""
            value(node, depth):
              if node is a leaf:
                return heuristic(node)             @LEAF
              if you choose:
                v = −∞                             @MAX start
                for each move:
                  v = max(v, value(child, depth−1)) @MAX update
                return v                           @MAX return
              if an opponent chooses:
                v = +∞                             @MIN start
                for each move:
                  v = min(v, value(child, depth))  @MIN update
                return v                           @MIN return
              if chance decides:
                v = 0                              @CHANCE start
                for each outcome:
                  v = v + p × value(child, depth)  @CHANCE update
                return v                           @CHANCE return
            """);

    /** Made by the workbench. */
    public Expectimax() {
        super(Lookahead.Chance.AVERAGE, CODE);
    }

    /** The value of a node that chance lets the game reach with the probability {@code reach}. */
    private static double value(State node, int depth, double reach, Walk walk) {
        Kind kind = walk.enter(node, depth, reach);
        if (kind == Kind.LEAF) {
            return walk.leave(walk.heuristic(node));
        }
        if (kind == Kind.MAX) {
            double best = Double.NEGATIVE_INFINITY;
            for (Move move : node.moves()) {
                best = Math.max(best, value(node.play(move), depth - 1, reach, walk));
                walk.compared(best);
            }
            return walk.leave(best);
        }
        if (kind == Kind.MIN) {
            double worst = Double.POSITIVE_INFINITY;
            for (Move move : node.moves()) {
                worst = Math.min(worst, value(node.play(move), depth, reach, walk));
                walk.compared(worst);
            }
            return walk.leave(worst);
        }
        double sum = 0;
        for (Outcome<?> outcome : node.outcomes()) {
            double p = outcome.probability();
            sum += p * value(outcome.state(), depth, reach * p, walk);
            walk.added(p, sum);
        }
        return walk.leave(sum);
    }

    @Override
    double search(Spot spot, Walk walk) {
        return value(spot.state(), spot.depth(), spot.reach(), walk);
    }

    @Override
    public String id() {
        return "expectimax";
    }

    @Override
    public String name() {
        return "Expectimax";
    }

    @Override
    public String description() {
        return "Looks ahead, and values chance by the average of what can happen.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.DEPTH, Parameter.HEURISTIC, CUTOFF, MILLIS);
    }
}
