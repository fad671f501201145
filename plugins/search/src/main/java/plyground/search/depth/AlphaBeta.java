package plyground.search.depth;

import plyground.api.State;
import plyground.api.explain.Node.Kind;
import plyground.api.kernel.Lookahead;
import plyground.search.words.Pseudocode;

/** Minimax that skips the branches which cannot change the choice. */
public final class AlphaBeta extends DepthSearch {
    private static final Pseudocode CODE = new Pseudocode("""
            value(node, α, β):
              if node is a leaf:
                return heuristic(node)             @LEAF
              if you choose:
                v = −∞                             @MAX start
                for each child:
                  v = max(v, value(child, α, β))   @MAX update
                  if v ≥ β: return v               @MAX cut
                  α = max(α, v)                    @MAX narrow
                return v                           @MAX return
              otherwise:
                v = +∞                             @MIN start
                for each child:
                  v = min(v, value(child, α, β))   @MIN update
                  if v ≤ α: return v               @MIN cut
                  β = min(β, v)                    @MIN narrow
                return v                           @MIN return
            """);

    /** Made by the workbench. */
    public AlphaBeta() {
        super(Lookahead.Chance.WORST, CODE);
    }

    /** Higher up, you can already get {@code alpha}, and the opponent can already hold you to {@code beta}. */
    private static double value(State node, int depth, double alpha, double beta, Walk walk) {
        Kind kind = walk.enter(node, depth, alpha, beta);
        if (kind == Kind.LEAF) {
            return walk.leave(walk.heuristic(node));
        }
        if (kind == Kind.MAX) {
            double best = Double.NEGATIVE_INFINITY;
            for (State child : Children.of(node)) {
                best = Math.max(best, value(child, depth - 1, alpha, beta, walk));
                walk.compared(best);
                if (best >= beta) {
                    return walk.cut(best);
                }
                alpha = Math.max(alpha, best);
                walk.narrowed(alpha, beta);
            }
            return walk.leave(best);
        }
        double worst = Double.POSITIVE_INFINITY;
        for (State child : Children.of(node)) {
            worst = Math.min(worst, value(child, depth, alpha, beta, walk));
            walk.compared(worst);
            if (worst <= alpha) {
                return walk.cut(worst);
            }
            beta = Math.min(beta, worst);
            walk.narrowed(alpha, beta);
        }
        return walk.leave(worst);
    }

    @Override
    double search(Spot spot, Walk walk) {
        return value(spot.state(), spot.depth(), spot.alpha(), spot.beta(), walk);
    }

    @Override
    public boolean prunes() {
        return true;
    }

    @Override
    public String id() {
        return "alphabeta";
    }

    @Override
    public String name() {
        return "Alpha-beta";
    }

    @Override
    public String description() {
        return "Chooses as minimax does, but skips the branches that cannot matter.";
    }
}
