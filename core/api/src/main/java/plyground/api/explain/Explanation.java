package plyground.api.explain;

import java.util.List;
import java.util.function.Supplier;

/**
 * The reasons for a decision.
 *
 * @param candidates the moves that were weighed, in the order of the moves
 * @param tree the search, from the decision down
 * @param trace works out the search step by step, once
 */
public record Explanation(List<Candidate> candidates, Tree tree, Supplier<Trace> trace) {
    /** Copies the candidates, and makes sure that the trace is worked out only once. */
    public Explanation {
        candidates = List.copyOf(candidates);
        trace = Lazy.of(trace);
    }
}
