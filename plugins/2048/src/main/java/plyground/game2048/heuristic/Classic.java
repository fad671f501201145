package plyground.game2048.heuristic;

import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.game2048.Board;

/** The advice that people give each other, as five terms. It is the default heuristic. */
public final class Classic implements Heuristic<Board> {
    /** The weights are fixed here; the workbench changes them on a copy of the terms. */
    public Classic() {}

    @Override
    public String id() {
        return "classic";
    }

    @Override
    public String name() {
        return "Classic";
    }

    @Override
    public String description() {
        return "Keeps cells free, neighbours alike, lines in order and the largest tile in a corner.";
    }

    @Override
    public List<Term<Board>> terms() {
        return List.of(
                new Term<>("empty", 2.5, Measures.EMPTY),
                new Term<>("smoothness", 1, Measures.SMOOTHNESS),
                new Term<>("monotonicity", 1.3, Measures.MONOTONICITY),
                new Term<>("corner", 10, Measures.CORNER),
                new Term<>("largest", 1, Measures.LARGEST));
    }

    @Override
    public double loss() {
        return -1_000;
    }
}
