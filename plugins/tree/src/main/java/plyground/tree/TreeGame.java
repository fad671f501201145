package plyground.tree;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.Trait;
import plyground.api.scene.Picture;

/** A tree from the blackboard as a game: MAX, MIN and chance take branches until they come to a leaf. */
public final class TreeGame implements Game<TreePosition> {
    private static final Pattern FIRST_LINE_OF_TREE =
            Pattern.compile("(?im)^\\h*+(max|min|chance)?\\h*+(\\R\\h*+)?[(\\[{]");

    @Override
    public String id() {
        return "tree";
    }

    @Override
    public String name() {
        return "Small trees";
    }

    @Override
    public String description() {
        return "A typed or random tree of max, min and chance nodes, small enough to work by hand.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.CHANCE, Trait.OPPONENT);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(RandomTrees.DEPTH, RandomTrees.WIDTH, RandomTrees.KIND);
    }

    @Override
    public TreePosition start(Settings settings, RandomGenerator dice) {
        return new TreePosition(new RandomTrees(settings, dice).draw(), Tree.ROOT);
    }

    @Override
    public TreePosition parse(String position) {
        return TreeParser.parse(position);
    }

    /** Also passes over a title above the tree. */
    @Override
    public TreePosition read(String text) {
        String typed = text.replace("\uFEFF", "");
        Matcher tree = FIRST_LINE_OF_TREE.matcher(typed);
        boolean titled = tree.find() && !opensABracket(typed.substring(0, tree.start()));
        return parse(titled ? typed.substring(tree.start()) : typed);
    }

    @Override
    public Picture<TreePosition> picture() {
        return new TreePicture();
    }

    /** Enough to reach every leaf of the tallest tree, even if all its levels are one player's. */
    @Override
    public int suggestedDepth() {
        return Tree.MAX_HEIGHT + 1;
    }

    @Override
    public int autoDepth(TreePosition position) {
        return position.tree().node(position.at()).height() + 1;
    }

    @Override
    public String playerName(int player) {
        return player == 0 ? "MAX" : "MIN";
    }

    @Override
    public String sideName(int side) {
        return playerName(side);
    }

    /** Such lines are a mistyped start of the tree, which must not be dropped as a title. */
    private static boolean opensABracket(String lines) {
        return lines.replaceAll("[^(\\[{]", "").length()
                > lines.replaceAll("[^)\\]}]", "").length();
    }
}
