package plyground.api.explain;

import java.util.List;
import java.util.function.Supplier;

/**
 * A node and what lies below it. A deep search is never stored whole: its branches are worked out when opened.
 *
 * @param width how many branches there are
 * @param branches works them out, once, in the order that the search met them; this can take as long as a search
 */
public record Tree(Node node, int width, Supplier<List<Tree>> branches) {
    /** Makes sure that the branches are worked out only once. */
    public Tree {
        branches = Lazy.of(branches);
    }

    /** A node whose branches are already known. */
    public static Tree of(Node node, List<Tree> branches) {
        List<Tree> copy = List.copyOf(branches);
        return new Tree(node, copy.size(), () -> copy);
    }

    /** A node with nothing below it. */
    public static Tree leaf(Node node) {
        return of(node, List.of());
    }
}
