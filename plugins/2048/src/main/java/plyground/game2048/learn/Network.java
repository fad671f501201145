package plyground.game2048.learn;

import java.util.ArrayList;
import java.util.List;
import plyground.api.BadInputException;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.game2048.Board;
import plyground.game2048.packed.Grid;
import plyground.game2048.packed.Packed;

/** An n-tuple network as a heuristic: the score so far, and a term for each tuple's share of the points to come. */
final class Network implements Heuristic<Board> {
    /** Below any value that a board still in play is likely to get. */
    static final double LOSS = -10_000;

    /** A network that has not come this far has nothing to gain from seeing smaller tiles. */
    private static final int LOWEST_FAMILIAR_RANK = 10;

    /** A tile is mastered once a network scores this many times its worth in a mean game. Found by trial. */
    private static final double MASTERY = 1.6;

    private final Features features;
    private final Weights weights;

    /** The gaps stay the same for many moves on end, and so can the lens. */
    private volatile Lens lastLens = new Lens(0);

    /** A lens, and how much of the root's worth it hides. */
    record View(Lens lens, long hiddenAtRoot) {
        /** The score, with a merge of halved tiles since the root counted at the size that the network expects. */
        double score(Grid grid, long score) {
            return (double) (score - (lens.hidden(grid) - hiddenAtRoot));
        }
    }

    Network(Features features, Weights weights) {
        this.features = features;
        this.weights = weights;
    }

    Features features() {
        return features;
    }

    Weights weights() {
        return weights;
    }

    @Override
    public List<Term<Board>> terms() {
        List<Term<Board>> terms = new ArrayList<>();
        terms.add(new Term<>("score", 1, new NetworkMeasure(this, NetworkMeasure.SCORE, null)));
        for (int tuple = 0; tuple < features.tuples().size(); tuple++) {
            terms.add(new Term<>(features.tuples().get(tuple).name(), 1, new NetworkMeasure(this, tuple, null)));
        }
        return terms;
    }

    @Override
    public double loss() {
        return LOSS;
    }

    /** How to look at the positions that follow from {@code root}. */
    View viewFrom(Board root) {
        if (root.size() != 4) {
            throw new BadInputException("A learned network plays only on the 4 by 4 board, and this one is "
                    + root.size() + " by " + root.size() + ". Choose another strategy or heuristic.");
        }
        int gaps = Lens.gapsOf(root.grid(), familiarRank());
        Lens lens = lastLens;
        if (!lens.closes(gaps)) {
            lens = new Lens(gaps);
            lastLens = lens;
        }
        return new View(lens, lens.hidden(root.grid()));
    }

    /** The largest tile that the network has mastered. */
    int familiarRank() {
        int rank = LOWEST_FAMILIAR_RANK;
        while (rank < Packed.MAX_RANK && MASTERY * (double) Lens.worth(rank + 1) <= weights.meanScore()) {
            rank++;
        }
        return rank;
    }

    int[] places(long board) {
        int[] places = new int[features.perBoard()];
        features.select(board, places, 0);
        return places;
    }

    /** One tuple's weights in all eight symmetries. */
    float share(int[] places, int tuple) {
        return weights.sum(places, tuple * Features.SYMMETRIES, (tuple + 1) * Features.SYMMETRIES);
    }
}
