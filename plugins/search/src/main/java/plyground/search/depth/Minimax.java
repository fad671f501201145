package plyground.search.depth;

import plyground.api.State;
import plyground.api.explain.Node.Kind;
import plyground.api.kernel.Lookahead;
import plyground.search.words.Pseudocode;

/** Takes the best move, and expects the worst from an opponent and from chance alike. */
public final class Minimax extends DepthSearch {
    private static final Pseudocode CODE = new Pseudocode("""
            value(node, depth):
              if node is a leaf:
                return heuristic(node)             @LEAF
              if you choose:
                v = −∞                             @MAX start
                for each child:
                  v = max(v, value(child, depth−1)) @MAX update
                return v                           @MAX return
              otherwise:
                v = +∞                             @MIN start
                for each child:
                  v = min(v, value(child, depth))  @MIN update
                return v                           @MIN return
            """);

    /** Made by the workbench. */
    public Minimax() {
        super(Lookahead.Chance.WORST, CODE);
    }

    private static double value(State node, int depth, Walk walk) {
        Kind kind = walk.enter(node, depth);
        if (kind == Kind.LEAF) {
            return walk.leave(walk.heuristic(node));
        }
        if (kind == Kind.MAX) {
            double best = Double.NEGATIVE_INFINITY;
            for (State child : Children.of(node)) {
                best = Math.max(best, value(child, depth - 1, walk));
                walk.compared(best);
            }
            return walk.leave(best);
        }
        double worst = Double.POSITIVE_INFINITY;
        for (State child : Children.of(node)) {
            worst = Math.min(worst, value(child, depth, walk));
            walk.compared(worst);
        }
        return walk.leave(worst);
    }

    @Override
    double search(Spot spot, Walk walk) {
        return value(spot.state(), spot.depth(), walk);
    }

    @Override
    public String id() {
        return "minimax";
    }

    @Override
    public String name() {
        return "Minimax";
    }

    @Override
    public String description() {
        return "Looks ahead and expects the worst, treating chance as an opponent.";
    }
}
