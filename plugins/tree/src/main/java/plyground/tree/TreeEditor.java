package plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/**
 * The tree above buttons that change the selected node. The draft is that node's number, followed by {@link #TYPING}
 * once a digit has been typed into it, or by {@link #NEGATIVE} if a minus has come before any digit.
 */
final class TreeEditor {
    private static final String TYPING = "…";
    private static final String NEGATIVE = "-";
    private static final double ROW = 9;
    private static final int BUTTONS_IN_A_ROW = 5;

    private final Tree tree;
    private final int selected;
    private final boolean typing;
    private final boolean negative;
    private final TreeEdits edits;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();
    private int buttons;

    TreeEditor(Tree tree, String draft) {
        this.tree = tree;
        String digits = draft.replace(TYPING, "").replace(NEGATIVE, "");
        int number = digits.matches("\\d{1,4}") ? Integer.parseInt(digits) : Tree.ROOT;
        this.selected = number < tree.size() ? number : Tree.ROOT;
        this.typing = draft.endsWith(TYPING);
        this.negative = draft.endsWith(NEGATIVE);
        this.edits = new TreeEdits(tree, selected);
    }

    Scene scene() {
        Blackboard board = new Blackboard(tree, selected);
        shapes.addAll(board.shapes());
        board.layout().nodes().forEach(node -> select(name(node), board.layout().area(node), node));
        select("the node above", Area.NONE, tree.parent(selected), "UP");
        select(
                "the node below",
                Area.NONE,
                tree.children(selected).stream().findFirst().orElse(selected),
                "DOWN");
        select("the node before", Area.NONE, Math.max(selected - 1, Tree.ROOT), "LEFT");
        select("the next node", Area.NONE, Math.min(selected + 1, tree.size() - 1), "RIGHT");
        addButtons();
        addDigitKeys();
        String help = "Click a node to change it. Type a leaf's number.";
        Area line = new Area(0, Layout.HEIGHT + 2 * ROW, Layout.WIDTH, 7);
        shapes.add(new Shape.Text(line, help, 3.6, false, Shape.Align.CENTER, Ink.of(Role.MUTED)));
        return new Scene(
                Layout.WIDTH,
                line.y() + line.height(),
                shapes,
                controls,
                name(selected) + " is selected in " + tree + ".");
    }

    private void addButtons() {
        double value = tree.node(selected).value();
        button("Max", edits.retype(NodeType.MAX), selected, "X");
        button("Min", edits.retype(NodeType.MIN), selected, "N");
        button("Chance", edits.retype(NodeType.CHANCE), selected, "C");
        button("Leaf", edits.retype(NodeType.LEAF), selected, "L");
        button("+ Branch", edits.addBranch(), selected, "B", "INSERT");
        button("Value −1", edits.setValue(value - 1), selected, "COMMA");
        button("Value +1", edits.setValue(value + 1), selected, "PERIOD");
        button("Rarer", edits.shiftOdds(-1), selected, "R");
        button("Likelier", edits.shiftOdds(1), selected, "P");
        button("Remove", edits.remove(), tree.parent(selected), "DELETE");
    }

    private void addDigitKeys() {
        double value = tree.node(selected).value();
        for (int digit = 0; digit <= 9; digit++) {
            int first = negative ? -digit : digit;
            double typed = typing ? 10 * value + Math.copySign(digit, value) : first;
            key("Type " + digit, edits.setValue(typed), TYPING, Integer.toString(digit), "NUMPAD" + digit);
        }
        String afterMinus = negative ? "" : NEGATIVE;
        key("Change the sign", edits.setValue(-value), typing ? TYPING : afterMinus, "MINUS", "SUBTRACT");
        key("Take off a digit", edits.setValue((int) (value / 10)), TYPING, "BACK_SPACE");
    }

    private void select(String what, Area area, int node, String... keys) {
        controls.add(Control.of("Select " + what, area, new Action.Draft(Integer.toString(node)), keys));
    }

    private void key(String label, Optional<Node> result, String mark, String... keys) {
        result.map(root -> new Action.Edit(root.text(), selected + mark))
                .ifPresent(edit -> controls.add(Control.of(label, Area.NONE, edit, keys)));
    }

    private void button(String label, Optional<Node> result, int thenSelected, String... keys) {
        double width = Layout.WIDTH / BUTTONS_IN_A_ROW;
        int row = buttons / BUTTONS_IN_A_ROW;
        Area area = new Area(buttons++ % BUTTONS_IN_A_ROW * width, Layout.HEIGHT + row * ROW, width, ROW).inset(0.7);
        double opacity = result.isPresent() ? 1 : 0.3;
        shapes.add(new Shape.Outline(area, 1.6, 0.3, Ink.of(Role.MUTED).faded(0.7 * opacity)));
        shapes.add(new Shape.Text(
                area.inset(1),
                label,
                3.6,
                false,
                Shape.Align.CENTER,
                Ink.of(Role.TEXT).faded(opacity)));
        result.map(root -> new Action.Edit(root.text(), Integer.toString(thenSelected)))
                .ifPresent(edit -> controls.add(Control.of(label, area, edit, keys)));
    }

    private String name(int node) {
        Tree.Place place = tree.place(node);
        return place.name().isEmpty()
                ? "leaf " + place.branch()
                : place.node().type().word() + " node " + place.name();
    }
}
