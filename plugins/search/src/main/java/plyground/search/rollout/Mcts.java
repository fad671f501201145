package plyground.search.rollout;

import java.util.List;
import java.util.Optional;
import plyground.api.Context;
import plyground.api.Needs;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.search.Choice;

/** Monte Carlo tree search: rollouts that go more and more to the lines that look best. */
public final class Mcts implements Explainer<State> {
    static final Parameter.Whole ITERATIONS = new Parameter.Whole(
            "iterations", "How many rollouts are played in all. Each adds a node to the tree.", 1000, 1, 200_000);
    static final Parameter.Decimal EXPLORATION = new Parameter.Decimal(
            "exploration",
            "How much a move that has seldom been tried is preferred to one that looks good.",
            1.4,
            0,
            100);

    /** Made by the workbench. */
    public Mcts() {}

    @Override
    public Analysis analyze(State state, Context context) {
        long seed = context.random().nextLong();
        Uct search = new Uct(state, seed, context, Uct.Watcher.NONE);
        int wanted = context.settings().get(ITERATIONS);
        do {
            search.iterate();
        } while (search.root.visits < wanted && !context.timeIsUp());
        context.checkCancelled();
        int played = search.root.visits;
        String summary =
                new Rollouts(context).describe(played) + ", approximate" + (played < wanted ? "; time ran out" : "");
        return Choice.among(
                state.moves(),
                search.root.children.stream().map(Twig::mean).toList(),
                summary,
                () -> MctsReport.explain(state, seed, played, context.afterwards()));
    }

    @Override
    public String id() {
        return "mcts";
    }

    @Override
    public String name() {
        return "Monte Carlo tree search";
    }

    @Override
    public String description() {
        return "Grows a tree by random play, spending most of its rollouts on the lines that look best.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.HEURISTIC, ITERATIONS, EXPLORATION, Rollouts.LENGTH);
    }

    @Override
    public Optional<Needs> needs() {
        return Optional.of(Needs.TURNS);
    }
}
