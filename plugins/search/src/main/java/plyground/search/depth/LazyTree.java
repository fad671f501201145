package plyground.search.depth;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import plyground.api.explain.Candidate;
import plyground.api.explain.Node;
import plyground.api.explain.Node.Edge;
import plyground.api.explain.Node.Kind;
import plyground.api.explain.Tree;

/** The tree of a search. Opening a node searches below it again, so only the nodes on show take up memory. */
record LazyTree(Searcher searcher, Narrator narrator) {
    static List<Candidate> candidates(Spot root, List<Finding> moves) {
        List<Edge> edges = Children.edges(root.state());
        return IntStream.range(0, moves.size())
                .mapToObj(i -> {
                    Edge edge = edges.get(i);
                    Finding move = moves.get(i);
                    return new Candidate(
                            edge.event(), edge.label(), move.value(), move.bound(), move.terms(), move.risk(), null);
                })
                .toList();
    }

    Tree root(Spot root, List<Finding> moves) {
        Finding best = moves.get(Narrator.taken(Kind.MAX, moves));
        Finding finding = new Finding(root, best.value(), best.bound(), best.terms(), best.risk());
        return tree(Edge.NONE, finding, moves, Node.Status.SEARCHED);
    }

    private Tree tree(Edge edge, Finding finding, List<Finding> branches, Node.Status status) {
        Node node = narrator.finished(edge, finding, branches).status(status).build();
        if (node.kind() == Kind.LEAF) {
            return Tree.leaf(node);
        }
        int width = Children.of(finding.spot().state()).size();
        return new Tree(node, width, () -> open(finding, node.kind(), branches));
    }

    private List<Tree> open(Finding parent, Kind kind, List<Finding> branches) {
        List<Edge> edges = Children.edges(parent.spot().state());
        int taken = Narrator.taken(kind, branches);
        List<Tree> trees = new ArrayList<>();
        for (Finding branch : branches) {
            int index = trees.size();
            Node.Status status = index == taken ? Node.Status.BEST : Node.Status.SEARCHED;
            trees.add(tree(edges.get(index), branch, searcher.findings(branch.spot()), status));
        }
        narrator.pruned(parent, branches.size()).forEach(node -> trees.add(Tree.leaf(node)));
        return List.copyOf(trees);
    }
}
