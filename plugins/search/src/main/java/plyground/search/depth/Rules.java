package plyground.search.depth;

import java.util.List;
import plyground.api.Context;
import plyground.api.State;
import plyground.api.explain.Node.Kind;
import plyground.api.kernel.Lookahead;
import plyground.search.Choice;

/** Tells the kinds of node apart for one decision. */
record Rules(Context context, Lookahead.Chance chance, double cutoff) {
    Kind kind(State node, int depth, double reach) {
        if (depth == 0) {
            return Kind.LEAF;
        }
        return switch (node.kind()) {
            case OVER -> Kind.LEAF;
            case DECISION -> Choice.isOwn(node, context) ? Kind.MAX : Kind.MIN;
            case CHANCE -> {
                if (chance == Lookahead.Chance.WORST) {
                    yield Kind.MIN;
                }
                yield reach < cutoff ? Kind.LEAF : Kind.CHANCE;
            }
        };
    }

    Kind kind(Spot spot) {
        return kind(spot.state(), spot.depth(), spot.reach());
    }

    /** The spots below one that is not a leaf. */
    List<Spot> below(Spot spot) {
        Kind kind = kind(spot);
        if (kind == Kind.CHANCE) {
            return spot.state().outcomes().stream()
                    .map(outcome -> new Spot(outcome.state(), spot.depth(), spot.reach() * outcome.probability()))
                    .toList();
        }
        int depth = kind == Kind.MAX ? spot.depth() - 1 : spot.depth();
        return Children.of(spot.state()).stream()
                .map(child -> new Spot(child, depth, spot.reach()))
                .toList();
    }
}
