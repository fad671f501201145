package plyground.game2048.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import plyground.api.Cell;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.game2048.Board;
import plyground.game2048.packed.Grid;
import plyground.game2048.packed.LineSlide;

/**
 * A board to edit, above a palette of tiles. Its draft is the selected cell and the digits typed there so far, such
 * as {@code B3 10}.
 */
record Editor(Board board, Layout layout, Cell cursor, String typed) {
    private static final int PALETTE_COLUMNS = 6;
    private static final int PALETTE_ROWS = 3;
    private static final double BUTTON_HEIGHT = 9;
    private static final double HELP_HEIGHT = 7;

    static Editor of(Board board, String draft) {
        Layout layout = Layout.full(board);
        String[] words = draft.split(" ", 2);
        Cell cursor = Cell.named(words[0]).filter(layout.cells()::contains).orElse(new Cell(0, 0));
        return new Editor(board, layout, cursor, words.length > 1 ? words[1] : "");
    }

    Scene scene(String description) {
        List<Shape> shapes = layout.still(board);
        shapes.add(layout.ring(cursor, Role.ACCENT));
        List<Control> controls = new ArrayList<>();
        for (Cell cell : layout.cells()) {
            Action click = cell.equals(cursor) ? set(doubled(), "") : new Action.Draft(cell.name());
            controls.add(
                    Control.of((cell.equals(cursor) ? "Double " : "Select ") + cell.name(), layout.area(cell), click));
        }
        addKeys(controls);

        Area field = layout.board();
        double paletteTop = field.y() + field.height() + 3;
        for (int rank = 0; rank < PALETTE_COLUMNS * PALETTE_ROWS; rank++) {
            Area button = button(rank, paletteTop);
            Ink ink = rank == 0 ? Ink.of(Role.CELL) : Ink.level(rank);
            String text = rank == 0 ? "free" : Integer.toString(1 << rank);
            shapes.add(new Shape.Box(button, 1.2, ink));
            shapes.add(Shape.Text.centered(button.inset(1), text, 4.6, ink.contrast()));
            controls.add(Control.of("Set " + cursor.name() + " to " + text, button, set(rank, "")));
        }
        Area help = new Area(field.x(), paletteTop + PALETTE_ROWS * BUTTON_HEIGHT, field.width(), HELP_HEIGHT);
        String advice = "Pick a cell, then click a tile or type its number.";
        shapes.add(new Shape.Text(help, advice, 4.2, false, Shape.Align.CENTER, Ink.of(Role.MUTED)));
        return new Scene(
                field.width() + 2 * field.x(),
                help.y() + HELP_HEIGHT,
                shapes,
                controls,
                description + " " + cursor.name() + " is selected.");
    }

    private Area button(int rank, double top) {
        double width = Layout.BOARD / PALETTE_COLUMNS;
        int row = rank / PALETTE_COLUMNS;
        double left = layout.margin() + rank % PALETTE_COLUMNS * width;
        return new Area(left, top + row * BUTTON_HEIGHT, width, BUTTON_HEIGHT).inset(0.6);
    }

    private void addKeys(List<Control> controls) {
        int size = board.size();
        int row = cursor.row();
        int column = cursor.column();
        controls.add(select("Cell above", (row + size - 1) % size, column, "UP"));
        controls.add(select("Cell below", (row + 1) % size, column, "DOWN"));
        controls.add(select("Cell to the left", row, (column + size - 1) % size, "LEFT"));
        controls.add(select("Cell to the right", row, (column + 1) % size, "RIGHT"));
        int next = (row * size + column + 1) % (size * size);
        controls.add(select("Next cell", next / size, next % size, "SPACE", "COMMA"));
        controls.add(Control.of("Double the tile", Area.NONE, set(doubled(), ""), "PLUS", "ADD", "EQUALS"));
        controls.add(Control.of("Halve the tile", Area.NONE, set(Math.max(rank() - 1, 0), ""), "MINUS", "SUBTRACT"));
        controls.add(Control.of("Free the cell", Area.NONE, set(0, ""), "DELETE", "BACK_SPACE"));
        for (int digit = 0; digit <= 9; digit++) {
            controls.add(Control.of("Type " + digit, Area.NONE, type(digit), "" + digit, "NUMPAD" + digit));
        }
    }

    /** The cell shows the smallest tile that starts with the digits so far. A digit that fits none starts afresh. */
    private Action type(int digit) {
        for (String digits : List.of(typed + digit, "" + digit)) {
            OptionalInt rank = IntStream.rangeClosed(1, LineSlide.MAX_RANK)
                    .filter(candidate -> Integer.toString(1 << candidate).startsWith(digits))
                    .findFirst();
            if (rank.isPresent()) {
                return set(rank.getAsInt(), digits);
            }
        }
        return digit == 0 ? set(0, "") : new Action.Draft(cursor.name());
    }

    private static Control select(String label, int row, int column, String... keys) {
        return Control.of(label, Area.NONE, new Action.Draft(new Cell(row, column).name()), keys);
    }

    private int rank() {
        return board.rank(cursor.row(), cursor.column());
    }

    private int doubled() {
        return Math.min(rank() + 1, LineSlide.MAX_RANK);
    }

    private Action set(int rank, String digits) {
        int[] ranks = board.grid().ranks();
        ranks[cursor.row() * board.size() + cursor.column()] = rank;
        Board edited = Board.toMove(Grid.of(board.size(), ranks), board.score());
        return new Action.Edit(edited.encode(), (cursor.name() + " " + digits).strip());
    }
}
