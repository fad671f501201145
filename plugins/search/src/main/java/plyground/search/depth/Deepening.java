package plyground.search.depth;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import plyground.api.Context;
import plyground.api.Numbers;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.Trait;
import plyground.api.kernel.Lookahead;
import plyground.search.depth.Searcher.Pass;

/** Decides how deep a decision is searched: to the depth that was asked for, or as far as time allows. */
final class Deepening {
    /** The deepest search that was finished. */
    record Reached(int depth, Pass pass, String summary) {}

    private final Searcher searcher;
    private final Context context;
    private final State root;

    private Deepening(Searcher searcher, State root) {
        this.searcher = searcher;
        this.context = searcher.rules().context();
        this.root = root;
    }

    static Reached search(Searcher searcher, State root) {
        Deepening deepening = new Deepening(searcher, root);
        int millis = deepening.context.settings().get(DepthSearch.MILLIS);
        return millis == 0 ? deepening.atOnce() : deepening.stepByStep(millis);
    }

    private Reached atOnce() {
        int depth = context.depth();
        return attempt(depth, context::timeIsUp)
                .map(pass -> reached(depth, pass, ""))
                .orElseGet(() -> reached(1, shallowest(), "; time ran out at depth " + depth));
    }

    private Reached stepByStep(int millis) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        BooleanSupplier giveUp = () -> System.nanoTime() - deadline >= 0 || context.timeIsUp();
        int cap = context.settings().given(Parameter.DEPTH).isPresent() ? context.depth() : Parameter.Depth.MAX;
        Pass last = shallowest();
        for (int depth = 1; depth < cap; depth++) {
            Optional<Pass> deeper = attempt(depth + 1, giveUp);
            if (deeper.isEmpty()) {
                return reached(depth, last, "; as deep as time allowed");
            }
            // The same values from the same nodes: no line of play goes on beyond this depth.
            if (deeper.get().equals(last)) {
                return reached(depth, last, "; deeper changes nothing");
            }
            last = deeper.get();
        }
        return reached(cap, last, "");
    }

    /** Depth 1 is always finished, so that there is a move to return. */
    private Pass shallowest() {
        return searcher.values(new Spot(root, 1, 1), () -> false);
    }

    private Optional<Pass> attempt(int depth, BooleanSupplier giveUp) {
        if (depth == 1) {
            return Optional.of(shallowest());
        }
        try {
            if (!giveUp.getAsBoolean()) {
                return Optional.of(searcher.values(new Spot(root, depth, 1), giveUp));
            }
        } catch (Lookahead.OutOfTime overtaken) {
            // Half a search says nothing about the moves that it did not come to, so it is dropped.
        }
        context.checkCancelled();
        return Optional.empty();
    }

    private Reached reached(int depth, Pass pass, String remark) {
        int plies = pass.plies() > 0 ? pass.plies() : 1 + (depth - 1) * pliesInARound();
        double cutoff = searcher.rules().cutoff();
        String accuracy = cutoff > 0 ? "approximate (cut-off " + Numbers.exact(cutoff) + ")" : "exact";
        return new Reached(
                depth,
                pass,
                "Depth " + depth + " (" + plies + (plies == 1 ? " ply" : " plies") + "), " + accuracy + remark);
    }

    private int pliesInARound() {
        return root.players() + (context.setup().game().traits().contains(Trait.CHANCE) ? 1 : 0);
    }
}
