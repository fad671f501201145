package plyground.game2048.learn;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.api.Cell;
import plyground.api.Evaluator;
import plyground.api.Measure;
import plyground.api.State;
import plyground.api.Term;
import plyground.game2048.Board;
import plyground.game2048.kernel.JointMeasure;

/**
 * One term of a {@link Network}.
 *
 * @param tuple the tuple's number, or {@link #SCORE}
 * @param view that of the decision in hand; with none, each board is the root of its own
 */
record NetworkMeasure(Network network, int tuple, Network.@Nullable View view) implements JointMeasure {
    static final int SCORE = -1;

    @Override
    public Measure<Board> seenFrom(Board root) {
        return new NetworkMeasure(network, tuple, network.viewFrom(root));
    }

    @Override
    public double of(Board board, int player) {
        return tuple == SCORE ? viewOf(board).score(board.grid(), board.score()) : network.share(places(board), tuple);
    }

    /** A tuple lies on the board in eight ways, which together cover it. This is the one that adds the most. */
    @Override
    public Set<Cell> cells(Board board, int player) {
        if (tuple == SCORE) {
            return Set.of();
        }
        int[] places = places(board);
        int heaviest = IntStream.range(tuple * Features.SYMMETRIES, (tuple + 1) * Features.SYMMETRIES)
                .boxed()
                .max(Comparator.comparingDouble(at -> network.weights().sum(places, at, at + 1)))
                .orElseThrow();
        return network.features().cells(heaviest);
    }

    @Override
    public Optional<Leaf> jointly(Evaluator evaluator) {
        List<Term<State>> terms = evaluator.terms();
        Network.View shared = view;
        if (shared == null || terms.size() != network.features().tuples().size() + 1) {
            return Optional.empty();
        }
        for (int i = 0; i < terms.size(); i++) {
            Measure<?> measure = terms.get(i).measure();
            if (!measure.equals(new NetworkMeasure(network, i + SCORE, shared))) {
                return Optional.empty();
            }
        }
        double[] weights = terms.stream().mapToDouble(Term::weight).toArray();
        double loss = evaluator.loss();
        int[] places = new int[network.features().perBoard()];
        return Optional.of((grid, score) -> {
            network.features().select(shared.lens().see(grid), places, 0);
            double value = weights[0] * shared.score(grid, score);
            for (int i = 1; i < weights.length; i++) {
                value += weights[i] * network.share(places, i - 1);
            }
            return Math.max(value, loss);
        });
    }

    private int[] places(Board board) {
        return network.places(viewOf(board).lens().see(board.grid()));
    }

    private Network.View viewOf(Board board) {
        return view != null ? view : network.viewFrom(board);
    }
}
