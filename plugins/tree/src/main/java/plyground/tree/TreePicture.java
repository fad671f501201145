package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.api.Numbers;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** The tree as on a blackboard, with the way that play has taken. The draft is the branch under the pointer. */
final class TreePicture implements Picture<TreePosition> {
    private static final double CAPTION = 8;

    @Override
    public Scene scene(TreePosition position, Look look) {
        Tree tree = position.tree();
        Blackboard board = new Blackboard(tree, position.at());
        for (int node = position.at(); node != Tree.ROOT; node = tree.parent(node)) {
            board.stress(node, 1, Ink.of(Role.TEXT));
        }
        List<Control> controls = new ArrayList<>();
        for (int child : position.isChance() ? List.<Integer>of() : tree.children(position.at())) {
            String branch = tree.place(child).branch();
            boolean hinted = branch.equals(look.hint());
            if (hinted || branch.equals(look.draft())) {
                board.stress(child, 1.1, Ink.of(Role.ACCENT).faded(hinted ? 1 : 0.45));
            }
            Double value = look.values().get(branch);
            board.label(
                    child,
                    value == null ? branch : branch + ": " + Numbers.value(value),
                    hinted ? Role.ACCENT : Role.MUTED);
            if (look.playable()) {
                int digit = tree.rank(child) + 1;
                List<String> keys = digit <= 9 ? List.of(Integer.toString(digit), "NUMPAD" + digit) : List.of();
                controls.add(new Control(
                        "Take " + branch, board.layout().area(child), keys, new Action.Play(branch), branch));
            }
        }
        List<Shape> shapes = board.shapes();
        String caption = caption(position, look);
        Area line = new Area(0, Layout.HEIGHT, Layout.WIDTH, CAPTION);
        shapes.add(new Shape.Text(line, caption, 4, false, Shape.Align.CENTER, Ink.of(Role.MUTED)));
        return new Scene(
                Layout.WIDTH, Layout.HEIGHT + CAPTION, shapes, controls, caption + ". The tree is " + tree + ".");
    }

    @Override
    public Scene thumbnail(TreePosition position, String event) {
        Tree.Place place = position.tree().place(position.at());
        Area area = position.isOver() ? new Area(24, 8, 52, 52) : new Area(18, 2, 64, 64);
        return new Scene(100, 68, Symbols.of(place, area), List.of(), caption(position, Look.PLAIN));
    }

    @Override
    public Optional<Scene> editor(TreePosition position, String draft) {
        return Optional.of(new TreeEditor(position.tree(), draft).scene());
    }

    private static String caption(TreePosition position, Look look) {
        Tree.Place place = position.tree().place(position.at());
        return switch (place.node().type()) {
            case MAX -> "MAX chooses at " + place.name();
            case MIN ->
                "MIN chooses at " + place.name() + (look.values().isEmpty() ? "" : ", so the values are negated");
            case CHANCE -> "Chance decides at " + place.name();
            case LEAF -> "The leaf " + place.branch() + " is worth " + Symbols.leaf(place.node());
        };
    }
}
