package plyground.search.depth;

import java.util.List;
import java.util.Optional;
import plyground.api.Context;
import plyground.api.Needs;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.api.explain.Explanation;
import plyground.api.kernel.Lookahead;
import plyground.api.kernel.Textbook;
import plyground.search.Choice;
import plyground.search.words.Pseudocode;
import plyground.search.words.Script;

/** Makes a strategy that explains itself out of a recursion that values nodes. */
public abstract sealed class DepthSearch implements Explainer<State>, Textbook permits Expectimax, Minimax, AlphaBeta {
    static final Parameter.Decimal CUTOFF = new Parameter.Decimal(
            "cutoff",
            "A chance node less likely than this is not searched further. Above 0 the values are approximate.",
            0,
            0,
            1);
    static final Parameter.Whole MILLIS = new Parameter.Whole(
            "millis",
            "Searches deeper and deeper for this many milliseconds, up to the depth if one is given. 0 is off.",
            0,
            0,
            3_600_000);

    private final Lookahead.Chance chance;
    private final Pseudocode code;

    DepthSearch(Lookahead.Chance chance, Pseudocode code) {
        this.chance = chance;
        this.code = code;
    }

    /** Runs the recursion from a spot, and returns the spot's value. */
    abstract double search(Spot spot, Walk walk);

    @Override
    public Lookahead.Chance chance() {
        return chance;
    }

    @Override
    public boolean prunes() {
        return false;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.DEPTH, Parameter.HEURISTIC, MILLIS);
    }

    @Override
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }

    @Override
    public Analysis analyze(State state, Context context) {
        context.checkCancelled();
        Deepening.Reached reached = Deepening.search(searcher(context), state);
        return Choice.among(
                state.moves(),
                reached.pass().values(),
                reached.summary(),
                () -> explain(new Spot(state, reached.depth(), 1), context.afterwards()));
    }

    private Explanation explain(Spot root, Context context) {
        Searcher searcher = searcher(context);
        Narrator narrator = new Narrator(searcher.rules(), prunes());
        LazyTree tree = new LazyTree(searcher, narrator);
        List<Finding> moves = searcher.findings(root);
        return new Explanation(
                LazyTree.candidates(root, moves),
                tree.root(root, moves),
                () -> Script.record(code, script -> search(root, new Tracer(searcher.rules(), narrator, script))));
    }

    private Searcher searcher(Context context) {
        return new Searcher(this, new Rules(context, chance, context.settings().get(CUTOFF)));
    }
}
