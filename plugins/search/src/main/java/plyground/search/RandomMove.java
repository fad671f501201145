package plyground.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.api.Context;
import plyground.api.Move;
import plyground.api.Needs;
import plyground.api.Numbers;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Bound;
import plyground.api.explain.Candidate;
import plyground.api.explain.Explainer;
import plyground.api.explain.Explanation;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;
import plyground.search.words.Pseudocode;
import plyground.search.words.Script;
import plyground.search.words.Words;

/** Draws one of the legal moves: the baseline that every other strategy should beat. */
public final class RandomMove implements Explainer<State> {
    private static final Pseudocode CODE = new Pseudocode("""
            choose(node):
              list the legal moves                  @start
              return one of them, at random         @return
            """);

    /** Made by the workbench. */
    public RandomMove() {}

    @Override
    public Analysis analyze(State state, Context context) {
        List<Move> moves = state.moves();
        int drawn = context.random().nextInt(moves.size());
        return new Analysis(moves.get(drawn).notation(), Map.of(), "Drawn at random", () -> explain(state, drawn));
    }

    private static Explanation explain(State state, int drawn) {
        List<Move> moves = state.moves();
        List<Candidate> candidates = moves.stream()
                .map(move -> new Candidate(
                        move.notation(), move.label(), Double.NaN, Bound.EXACT, Map.of(), Double.NaN, null))
                .toList();
        String opening = "You have " + Words.count(moves.size(), "move") + ".";
        String draw = "The draw fell on " + Words.name(Node.Edge.of(moves.get(drawn))) + ".";
        Node root = Node.builder(Node.Kind.CHANCE, Node.Edge.NONE)
                .state(state)
                .heading("you draw a move")
                .reason("No move is valued, and each is as likely as any other. " + draw)
                .arithmetic("1 ÷ " + Numbers.value(moves.size()) + " = " + Numbers.probability(1.0 / moves.size()))
                .build();
        Tree tree = new Tree(
                root,
                moves.size(),
                () -> IntStream.range(0, moves.size())
                        .mapToObj(i -> Tree.leaf(leaf(state, moves.get(i), 1.0 / moves.size(), i == drawn)))
                        .toList());
        return new Explanation(
                candidates,
                tree,
                () -> Script.record(CODE, script -> {
                    script.open(state, Node.Kind.CHANCE, opening);
                    script.close(tree);
                }));
    }

    private static Node leaf(State state, Move move, double probability, boolean drawn) {
        return Node.builder(Node.Kind.LEAF, new Node.Edge(move.notation(), move.label(), probability))
                .status(drawn ? Node.Status.BEST : Node.Status.SEARCHED)
                .state(state.play(move))
                .heading("not valued")
                .reason(drawn ? "This move was drawn." : "This move was not drawn.")
                .build();
    }

    @Override
    public String id() {
        return "random";
    }

    @Override
    public String name() {
        return "Random";
    }

    @Override
    public String description() {
        return "Plays any legal move, each as likely as the next.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of();
    }

    @Override
    public Optional<Needs> needs() {
        return Optional.of(Needs.ANY_GAME);
    }
}
