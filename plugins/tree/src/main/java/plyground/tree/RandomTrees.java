package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import plyground.api.Parameter;
import plyground.api.Settings;

/** Draws trees whose numbers are small and round enough to work by hand. */
final class RandomTrees {
    static final Parameter.Whole DEPTH = new Parameter.Whole("depth", "The levels below the root.", 2, 1, 5);
    static final Parameter.Whole WIDTH = new Parameter.Whole("width", "The branches out of each node.", 3, 2, 4);
    static final Parameter.Choice KIND = new Parameter.Choice(
            "kind",
            "The levels from the top: max and min, max and chance, or max, chance and min.",
            List.of("minimax", "expectimax", "expectiminimax"));

    private static final int LARGEST_LEAF = 20;
    private static final List<List<Integer>> PERCENTAGES = List.of(
            List.of(50, 50),
            List.of(25, 75),
            List.of(10, 90),
            List.of(20, 80),
            List.of(40, 60),
            List.of(25, 25, 50),
            List.of(20, 30, 50),
            List.of(20, 40, 40),
            List.of(10, 40, 50),
            List.of(25, 25, 25, 25),
            List.of(10, 20, 30, 40),
            List.of(10, 20, 20, 50));

    private final List<NodeType> levels;
    private final int depth;
    private final int width;
    private final RandomGenerator dice;

    RandomTrees(Settings settings, RandomGenerator dice) {
        this.levels = switch (settings.get(KIND)) {
            case "minimax" -> List.of(NodeType.MAX, NodeType.MIN);
            case "expectimax" -> List.of(NodeType.MAX, NodeType.CHANCE);
            default -> List.of(NodeType.MAX, NodeType.CHANCE, NodeType.MIN);
        };
        this.depth = settings.get(DEPTH);
        this.width = settings.get(WIDTH);
        this.dice = dice;
    }

    Tree draw() {
        return new Tree(node(0));
    }

    private Node node(int level) {
        List<Node> children = new ArrayList<>();
        while (children.size() < width) {
            Node child = level + 1 < depth ? node(level + 1) : Node.leaf(dice.nextInt(LARGEST_LEAF + 1));
            // Siblings that differ leave no doubt about which one a value came from.
            if (!children.contains(child)) {
                children.add(child);
            }
        }
        NodeType type = levels.get(level % levels.size());
        return type == NodeType.CHANCE ? Node.chance(children, odds()) : Node.of(type, children);
    }

    private List<Fraction> odds() {
        List<List<Integer>> fitting =
                PERCENTAGES.stream().filter(split -> split.size() == width).toList();
        List<Fraction> shuffled = new ArrayList<>();
        for (int percent : fitting.get(dice.nextInt(fitting.size()))) {
            shuffled.add(dice.nextInt(shuffled.size() + 1), new Fraction(percent, 100));
        }
        return shuffled;
    }
}
