package plyground.game2048.heuristic;

import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.game2048.Board;

/** The features and tuned weights published with nneonneo/2048-ai. */
public final class Lines implements Heuristic<Board> {
    /** The weights are fixed here; the workbench changes them on a copy of the terms. */
    public Lines() {}

    @Override
    public String id() {
        return "lines";
    }

    @Override
    public String name() {
        return "Lines";
    }

    @Override
    public String description() {
        return "Tuned weights that keep large tiles in order and merges at hand.";
    }

    @Override
    public List<Term<Board>> terms() {
        return List.of(
                new Term<>("empty", 540, Measures.EMPTY),
                new Term<>("merges", 700, Measures.MERGES),
                new Term<>("monotonicity", 47, Measures.STEEP_MONOTONICITY),
                new Term<>("mass", 22, Measures.MASS));
    }

    @Override
    public double loss() {
        return -1_600_000;
    }
}
