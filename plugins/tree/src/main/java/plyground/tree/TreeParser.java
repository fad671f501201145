package plyground.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import plyground.api.BadInputException;
import plyground.api.Numbers;

/** Reads {@code max(min(3, 12), chance(1/3: 2, 2/3: 5))}, and then {@code after b2} if play has begun. */
final class TreeParser {
    static final int MAX_TEXT = 200_000;

    private static final Map<String, String> BRACKETS = Map.of("(", ")", "[", "]", "{", "}");
    private static final Map<String, NodeType> WORDS =
            Map.of("max", NodeType.MAX, "min", NodeType.MIN, "chance", NodeType.CHANCE);
    private static final Pattern NUMBER = Pattern.compile("[-+]?(?=\\.?\\d)(0|[1-9]\\d{0,8})?(\\.\\d{1,6})?");
    private static final Pattern COMMA_BETWEEN_DIGITS = Pattern.compile("\\d,\\d");
    private static final Pattern OTHER_SEPARATOR = Pattern.compile(";|\\d\\h++[-−]?\\d");
    private static final double TOLERANCE = 1e-12;

    private final Tokens tokens;
    private int nodes;

    private TreeParser(String text) {
        tokens = new Tokens(text);
    }

    static TreePosition parse(String text) {
        if (text.length() > MAX_TEXT) {
            throw Tree.tooLarge();
        }
        if (COMMA_BETWEEN_DIGITS.matcher(text).find()
                && OTHER_SEPARATOR.matcher(text).find()) {
            throw new BadInputException("A comma between digits could be a decimal comma here. "
                    + "Write decimals with a point, and put a comma between every two branches.");
        }
        return new TreeParser(text).position();
    }

    private TreePosition position() {
        Tree tree = new Tree(node(NodeType.MAX, 0));
        int at = Tree.ROOT;
        if (tokens.skip("after")) {
            at = tree.after(tokens.peek(0))
                    .orElseThrow(() -> tokens.expected("one of the tree's branches, such as a1,"));
            tokens.take();
        }
        if (!tokens.atEnd()) {
            throw tokens.expected("the end of the tree, since all its brackets are closed,");
        }
        return new TreePosition(tree, at);
    }

    /** A bracket with no word before it belongs to the player whose {@code turn} it is. */
    private Node node(NodeType turn, int level) {
        if (++nodes > Tree.MAX_NODES || level > Tree.MAX_HEIGHT) {
            throw Tree.tooLarge();
        }
        NodeType named = WORDS.get(tokens.peek(0));
        if (named != null) {
            tokens.take();
            return fork(named, turn, level);
        }
        if (BRACKETS.containsKey(tokens.peek(0))) {
            return fork(turn, turn, level);
        }
        double value = number("max(…), min(…), chance(…) or a number with up to 6 decimals")
                .doubleValue();
        if (Math.abs(value) > Tree.MAX_VALUE) {
            throw new BadInputException("A leaf must be from -" + Tree.MAX_VALUE + " to " + Tree.MAX_VALUE + ", not "
                    + Numbers.exact(value) + ".");
        }
        return Node.leaf(value);
    }

    private Node fork(NodeType type, NodeType turn, int level) {
        String closing = BRACKETS.get(tokens.peek(0));
        if (closing == null) {
            throw tokens.expected("\"(\" after " + type.word());
        }
        tokens.take();
        NodeType nextTurn = type == NodeType.CHANCE ? turn : type == NodeType.MAX ? NodeType.MIN : NodeType.MAX;
        List<Node> children = new ArrayList<>();
        List<Fraction> odds = new ArrayList<>();
        do {
            if (!children.isEmpty() && (tokens.atEnd() || BRACKETS.containsValue(tokens.peek(0)))) {
                throw tokens.expected("\"" + closing + "\"");
            }
            if (List.of(":", "/", "%").contains(tokens.peek(1))) {
                odds.add(probability(type));
            }
            children.add(node(nextTurn, level + 1));
            if (!tokens.skip(",")) {
                tokens.skip(";");
            }
        } while (!tokens.skip(closing));
        return odds.isEmpty() ? Node.of(type, children) : chance(children, odds);
    }

    private Fraction probability(NodeType type) {
        if (type != NodeType.CHANCE) {
            throw tokens.expected("a plain number or a node, since only chance(…) takes probabilities,");
        }
        String what = "a probability such as 0.25, 1/4 or 25%";
        BigDecimal above = number(what);
        BigDecimal below = tokens.skip("/") ? number(what) : BigDecimal.valueOf(tokens.skip("%") ? 100 : 1);
        if (above.signum() <= 0 || above.compareTo(below) > 0) {
            throw new BadInputException("A probability must be above 0 and at most 1, unlike " + above.toPlainString()
                    + (below.compareTo(BigDecimal.ONE) == 0 ? "" : "/" + below.toPlainString()) + ".");
        }
        int decimals = Math.max(above.scale(), below.scale());
        if (below.movePointRight(decimals).precision() > 9) {
            throw new BadInputException("A probability can have up to 9 digits below the fraction's line.");
        }
        if (!tokens.skip(":")) {
            throw tokens.expected("\":\" after the probability");
        }
        return new Fraction(
                above.movePointRight(decimals).longValue(),
                below.movePointRight(decimals).longValue());
    }

    private BigDecimal number(String what) {
        if (!NUMBER.matcher(tokens.peek(0)).matches()) {
            throw tokens.expected(what);
        }
        return new BigDecimal(tokens.take());
    }

    private static Node chance(List<Node> children, List<Fraction> odds) {
        if (odds.size() != children.size()) {
            throw new BadInputException("Give every branch of a chance node a probability, as in "
                    + "chance(0.5: 2, 0.5: 4), or none of them to make them equally likely.");
        }
        double sum = odds.stream().mapToDouble(Fraction::value).sum();
        if (Math.abs(sum - 1) > TOLERANCE) {
            throw new BadInputException("The probabilities of a chance node must add up to 1, unlike "
                    + String.join(
                            " + ", odds.stream().limit(8).map(Fraction::text).toList())
                    + (odds.size() > 8 ? " + …" : "") + ". A third is written 1/3.");
        }
        return Node.chance(children, odds);
    }
}
