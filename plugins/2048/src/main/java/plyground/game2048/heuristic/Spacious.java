package plyground.game2048.heuristic;

import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.game2048.Board;

/** The terms of {@link Classic}, weighted to care mostly for room. */
public final class Spacious implements Heuristic<Board> {
    /** The weights are fixed here; the workbench changes them on a copy of the terms. */
    public Spacious() {}

    @Override
    public String id() {
        return "spacious";
    }

    @Override
    public String name() {
        return "Spacious";
    }

    @Override
    public String description() {
        return "Cares for free cells above all, and then for lines in order.";
    }

    @Override
    public List<Term<Board>> terms() {
        return List.of(
                new Term<>("empty", 11.7, Measures.EMPTY),
                new Term<>("smoothness", 0, Measures.SMOOTHNESS),
                new Term<>("monotonicity", 1, Measures.MONOTONICITY),
                new Term<>("corner", 0, Measures.CORNER),
                new Term<>("largest", 1, Measures.LARGEST));
    }

    @Override
    public double loss() {
        return -1_000;
    }
}
