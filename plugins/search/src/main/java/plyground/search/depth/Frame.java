package plyground.search.depth;

import org.jspecify.annotations.Nullable;
import plyground.api.Context;
import plyground.api.explain.Bound;
import plyground.api.explain.Node.Kind;
import plyground.search.Choice;

/** The account of one node while it is searched: what its value is made of, and how sure that value is. */
final class Frame {
    final Spot spot;
    final Kind kind;
    private final Context context;
    private double value = Double.NaN;
    private int seen;
    private @Nullable Frame taken;
    private double @Nullable [] parts;
    private double risk;
    // The true value lies between these two. They differ only where branches were pruned.
    private double low;
    private double high;

    Frame(Spot spot, Kind kind, Context context) {
        this.spot = spot;
        this.kind = kind;
        this.context = context;
    }

    /** Weighs a child of a node where somebody chooses. */
    void compare(Frame child) {
        boolean max = kind == Kind.MAX;
        if (taken == null) {
            low = child.low;
            high = child.high;
        }
        if (taken == null || (max ? Choice.beats(child.value, taken.value) : Choice.beats(taken.value, child.value))) {
            taken = child;
        }
        low = max ? Math.max(low, child.low) : Math.min(low, child.low);
        high = max ? Math.max(high, child.high) : Math.min(high, child.high);
        seen++;
    }

    /** Adds a child of a chance node. */
    void add(double probability, Frame child) {
        double[] added = child.parts();
        if (parts == null) {
            parts = new double[added.length];
        }
        for (int i = 0; i < added.length; i++) {
            parts[i] += probability * added[i];
        }
        risk += probability * child.risk();
        seen++;
    }

    /** Notes that the children not yet seen could be worth anything. */
    void cut() {
        if (seen < Children.of(spot.state()).size()) {
            low = kind == Kind.MIN ? Double.NEGATIVE_INFINITY : low;
            high = kind == Kind.MAX ? Double.POSITIVE_INFINITY : high;
        }
    }

    void close(double result) {
        value = result;
        if (taken == null) {
            low = result;
            high = result;
        }
    }

    Finding finding() {
        Bound inexact = value == high ? Bound.AT_MOST : Bound.AT_LEAST;
        return new Finding(
                spot,
                value,
                low == high ? Bound.EXACT : inexact,
                context.setup().evaluator().named(parts()),
                risk());
    }

    /** Most leaves lose to a sibling, so a leaf's terms are measured only when they are asked for. */
    private double[] parts() {
        if (parts == null) {
            parts = taken != null ? taken.parts() : context.setup().evaluator().parts(spot.state(), context.player());
        }
        return parts;
    }

    private double risk() {
        if (taken != null) {
            return taken.risk();
        }
        // Probabilities that add up to 1 can round to a hair above it.
        return kind == Kind.LEAF ? Choice.riskAt(spot.state(), context.player()) : Math.min(risk, 1);
    }
}
