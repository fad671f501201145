package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.api.BadInputException;

/**
 * A whole tree with its nodes numbered and named level by level, as textbooks do: the inner nodes are A, B, C and so
 * on, and the branches out of B are b1, b2, b3.
 */
final class Tree {
    static final int MAX_NODES = 2_000;
    static final int MAX_HEIGHT = 11;
    static final int MAX_VALUE = 99_999;
    static final int ROOT = 0;

    /**
     * A node's place in the tree.
     *
     * @param name empty for a leaf
     * @param branch the name of the branch that leads here; empty at the root
     * @param parent the parent's number; the root has its own
     */
    record Place(Node node, String name, String branch, int parent, int firstChild) {}

    private record Waiting(Node node, String branch, int parent) {}

    private final List<Place> places = new ArrayList<>();
    private final String text;

    Tree(Node written) {
        Node root = written.underMax();
        if (!fits(root)) {
            throw tooLarge();
        }
        text = root.text();
        List<Waiting> queue = new ArrayList<>(List.of(new Waiting(root, "", ROOT)));
        int named = 0;
        for (int number = 0; number < queue.size(); number++) {
            Waiting next = queue.get(number);
            List<Node> children = next.node().children();
            String name = children.isEmpty() ? "" : letters(named++);
            places.add(new Place(next.node(), name, next.branch(), next.parent(), queue.size()));
            for (int i = 0; i < children.size(); i++) {
                queue.add(new Waiting(children.get(i), name.toLowerCase(Locale.ROOT) + (i + 1), number));
            }
        }
    }

    static boolean fits(Node root) {
        return root.size() <= MAX_NODES && root.height() <= MAX_HEIGHT;
    }

    static BadInputException tooLarge() {
        return new BadInputException(
                "A tree can have up to " + MAX_NODES + " nodes, on up to " + MAX_HEIGHT + " levels below its root.");
    }

    int size() {
        return places.size();
    }

    Place place(int number) {
        return places.get(number);
    }

    Node node(int number) {
        return place(number).node();
    }

    int parent(int number) {
        return place(number).parent();
    }

    /** Which of its parent's children a node is, from 0. */
    int rank(int number) {
        return number - place(parent(number)).firstChild();
    }

    List<Integer> children(int number) {
        int first = place(number).firstChild();
        return IntStream.range(first, first + node(number).children().size())
                .boxed()
                .toList();
    }

    /** The node that a branch leads to. */
    Optional<Integer> after(String branch) {
        return IntStream.range(1, size())
                .filter(number -> place(number).branch().equalsIgnoreCase(branch))
                .boxed()
                .findFirst();
    }

    /** The root of a copy of this tree in which one node is replaced. */
    Node with(int number, Node replacement) {
        if (number == ROOT) {
            return replacement.underMax();
        }
        Node parent = node(parent(number));
        List<Node> children = new ArrayList<>(parent.children());
        children.set(rank(number), replacement);
        return with(parent(number), new Node(parent.type(), 0, children, parent.odds()));
    }

    /** A to Z, then AA, AB and so on. */
    private static String letters(int count) {
        return (count < 26 ? "" : letters(count / 26 - 1)) + (char) ('A' + count % 26);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tree tree && text.equals(tree.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
