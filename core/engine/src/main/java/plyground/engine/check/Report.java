package plyground.engine.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;

/**
 * What a search was seen to do in a {@link Trial}.
 *
 * @param move the notation of its move, or empty if it gave none
 * @param value what its code returned for that move, or NaN; this helps to name a mistake, and never to find one
 * @param flaw what is wrong with the positions that it looked at, whatever it made of them
 * @param skipped whether it left any leaf alone
 * @param skippedAtRoot whether it left the exact value of any of the root's moves open
 * @param cutOffs those that it made
 */
public record Report(
        String move,
        double value,
        Optional<Mistake> flaw,
        boolean skipped,
        boolean skippedAtRoot,
        Set<CutOff> cutOffs,
        Optional<Seen> tree) {
    /** A tree with nothing left to work out. */
    public record Seen(Node node, List<Seen> branches) {
        static Seen of(Tree tree, int levels) {
            List<Tree> branches = levels == 0 ? List.of() : tree.branches().get();
            return new Seen(
                    tree.node(),
                    branches.stream().map(branch -> of(branch, levels - 1)).toList());
        }
    }
}
