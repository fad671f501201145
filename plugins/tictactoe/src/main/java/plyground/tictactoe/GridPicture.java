package plyground.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.api.Numbers;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Frame;
import plyground.api.scene.Ink;
import plyground.api.scene.Look;
import plyground.api.scene.Motion;
import plyground.api.scene.Picture;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** What tic-tac-toe looks like, and what clicks and keys do. The draft is the square under the pointer. */
final class GridPicture implements Picture<Grid> {
    private static final String MARKS_IN_TURN = ".XO.";

    @Override
    public Scene scene(Grid grid, Look look) {
        List<Shape> shapes = Drawing.board(grid);
        List<Control> controls = new ArrayList<>();
        for (Square square : Square.values()) {
            String name = square.notation();
            if (look.playable() && grid.moves().contains(square)) {
                controls.add(
                        control("Mark " + name, square, new Action.Play(name)).withHover(name));
                if (name.equals(look.draft())) {
                    shapes.addAll(Drawing.mark(square, Grid.markOf(grid.player()), 0.25));
                }
            }
            boolean hinted = name.equals(look.hint());
            if (hinted || look.marked().contains(square.cell())) {
                shapes.add(Drawing.ring(square, hinted ? Role.ACCENT : Role.CHANCE));
            }
            Double value = look.values().get(name);
            if (value != null) {
                Ink ink = Ink.of(hinted ? Role.ACCENT : Role.MUTED);
                // Small and low, so that a 0 is not taken for a nought.
                Area whole = Drawing.area(square);
                Area foot = new Area(whole.x(), whole.y() + whole.height() - 8, whole.width(), 7);
                shapes.add(Shape.Text.centered(foot, "value " + Numbers.value(value), 4, ink));
            }
        }
        return new Scene(Drawing.SIZE, Drawing.SIZE, shapes, controls, describe(grid));
    }

    @Override
    public Scene thumbnail(Grid grid, String event) {
        return scene(grid, new Look(false, "", event, Look.PLAIN.values(), Look.PLAIN.marked()));
    }

    @Override
    public List<Frame> animate(Grid before, String event, Grid after) {
        Square square = (Square) before.findMove(event).orElseThrow();
        List<Shape> shapes = Drawing.board(before);
        shapes.add(
                new Shape.Animated(new Motion.Grow(Drawing.center(square)), Drawing.mark(square, after.at(square), 1)));
        return List.of(Frame.of(new Scene(Drawing.SIZE, Drawing.SIZE, shapes, List.of(), describe(after)), 120));
    }

    @Override
    public Optional<Scene> editor(Grid grid, String draft) {
        List<Control> controls = new ArrayList<>();
        for (Square square : Square.values()) {
            Grid changed = withNextMark(grid, square);
            controls.add(control("Change " + square, square, new Action.Edit(changed.position(), "")));
        }
        Area button = new Area(0, Drawing.SIZE + 3, Drawing.SIZE, 10);
        Grid passed = new Grid(grid.marks(), 1 - grid.player());
        controls.add(Control.of("Change whose turn it is", button, new Action.Edit(passed.position(), ""), "T"));
        List<Shape> shapes = Drawing.board(grid);
        shapes.add(new Shape.Outline(button.inset(0.3), 2.5, 0.5, Ink.of(Role.MUTED)));
        String label = Grid.markOf(grid.player()) + " to move (click to change)";
        shapes.add(Shape.Text.centered(button, label, 4.5, Ink.of(Role.TEXT)));
        return Optional.of(new Scene(Drawing.SIZE, Drawing.SIZE + 13, shapes, controls, describe(grid)));
    }

    /** Goes round free, X and O, passing over a mark that would give both players a line. */
    private static Grid withNextMark(Grid grid, Square square) {
        char next = MARKS_IN_TURN.charAt(MARKS_IN_TURN.indexOf(grid.at(square)) + 1);
        Grid changed = new Grid(grid.marksWith(square, next), grid.player());
        return changed.hasOneWinnerAtMost() ? changed : withNextMark(changed, square);
    }

    /** The digit keys go in reading order, and the number pad's keys by where they lie. */
    private static Control control(String label, Square square, Action action) {
        int onPad = 7 - 3 * square.cell().row() + square.cell().column();
        return Control.of(label, Drawing.area(square), action, String.valueOf(square.index() + 1), "NUMPAD" + onPad);
    }

    private static String describe(Grid grid) {
        StringBuilder words = new StringBuilder();
        for (Square square : Square.values()) {
            if (grid.at(square) != Grid.FREE) {
                words.append(grid.at(square)).append(" on ").append(square).append(". ");
            }
        }
        return words + (grid.isOver() ? "The game is over." : Grid.markOf(grid.player()) + " to move.");
    }
}
