package plyground.search.rollout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import plyground.api.Context;
import plyground.api.Move;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Node.Edge;
import plyground.api.kernel.Kernel;
import plyground.api.kernel.Rollout;
import plyground.search.words.Words;

/** Random play. A rollout is fixed by its seed, so it is never stored: to show it, it is played again. */
final class Rollouts {
    static final Parameter.Whole LENGTH = new Parameter.Whole(
            "length", "How many random moves a rollout makes before the heuristic values it.", 15, 1, 10_000);

    private static final int MOST_MOVES_TOLD = 15;

    private final Context context;
    private final Optional<Kernel> kernel;
    private final int length;

    Rollouts(Context context) {
        this.context = context;
        this.kernel = context.setup().kernel();
        this.length = context.settings().get(LENGTH);
    }

    /** The position in which a rollout ends. Each of its moves counts as a node. */
    State end(State from, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Rollout> tuned = kernel.isPresent() ? kernel.get().playOut(from, length, random) : Optional.empty();
        Rollout rollout = tuned.isPresent() ? tuned.get() : play(from, random, _ -> {});
        context.countNodes(rollout.moves());
        return rollout.end();
    }

    /** The heuristic's value of the position in which a rollout ends. */
    double result(State from, long seed) {
        State end = end(from, seed);
        return kernel.isPresent() ? kernel.get().evaluate(end, context) : context.evaluate(end);
    }

    private Rollout play(State from, SplittableRandom random, Consumer<Move> played) {
        State state = from;
        int made = 0;
        while (made < length && !state.isOver()) {
            if (state.isChance()) {
                state = state.outcomeAt(random.nextDouble()).state();
            } else {
                List<Move> moves = state.moves();
                Move move = moves.get(Rollout.pick(moves.size(), random));
                played.accept(move);
                state = state.play(move);
                made++;
            }
        }
        return new Rollout(state, made);
    }

    /** What happened in a rollout, and what its end is worth. */
    String story(State from, long seed) {
        List<Move> moves = new ArrayList<>();
        State end = play(from, new SplittableRandom(seed), moves::add).end();
        String verdict = Words.verdict(end, context.evaluate(end), context);
        if (moves.isEmpty()) {
            return "The game ends before another move is made. " + verdict;
        }
        List<String> names = moves.stream()
                .limit(MOST_MOVES_TOLD)
                .map(move -> Words.name(Edge.of(move)))
                .toList();
        return "The rollout makes " + Words.count(moves.size(), "random move") + " (" + String.join(", ", names)
                + (moves.size() > names.size() ? ", …" : "") + ")" + (end.isOver() ? ", and the game ends. " : ". ")
                + verdict;
    }

    /** For a summary, such as {@code 100 rollouts of up to 15 moves}. */
    String describe(int count) {
        return Words.count(count, "rollout") + " of up to " + Words.count(length, "move");
    }
}
