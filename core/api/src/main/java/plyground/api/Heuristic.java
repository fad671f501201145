package plyground.api;

import java.util.List;

/** A guess at how good a position is: the weighted sum of named terms. Higher is better. */
public interface Heuristic<S extends State> extends Plugin {
    /** The terms, each with a name of its own. They are asked for once, and may be measured from several threads. */
    List<Term<S>> terms();

    /** The value of a lost game. No position is valued lower, so a search never prefers dying to a bad board. */
    default double loss() {
        return -1_000_000;
    }
}
