package plyground.engine.check;

import java.util.List;
import plyground.api.explain.Node;

/**
 * The first node at which two searches differ.
 *
 * @param path the labels of the moves and outcomes from the root to it
 * @param yours with the student's source line, where that is known
 * @param rows a line for each branch and a last one for the node, to show side by side
 */
public record Difference(List<String> path, Node yours, Node reference, List<Row> rows) {
    /** The way to it in words. */
    public String place() {
        return path.isEmpty() ? "the root" : "the one after " + String.join(", ", path);
    }

    /** What the two searches have for one branch, as text. */
    public record Row(String label, String yours, String reference, boolean differs) {}
}
