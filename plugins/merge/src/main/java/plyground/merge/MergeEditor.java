package plyground.merge;

import static plyground.merge.Table.TILES;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** The board above a palette of levels to paint with. The draft is the chosen level and the cursor, as in 4C3. */
final class MergeEditor {
    private static final double SWATCH = 12;

    private final MergeBoard board;
    private final int brush;
    private final Cell cursor;
    private final List<Shape> shapes;
    private final List<Control> controls = new ArrayList<>();

    MergeEditor(MergeBoard board, String draft) {
        boolean known = draft.matches("[0-6][A-E][1-5]");
        this.board = board;
        this.brush = known ? draft.charAt(0) - '0' : 1;
        this.cursor = known ? Cursor.in(draft.substring(1)).orElseThrow() : Cursor.CENTER;
        this.shapes = Table.board(board);
    }

    Scene scene() {
        for (Cell cell : Tiles.CELLS) {
            int level = board.level(cell) == brush ? 0 : brush;
            controls.add(Control.of(putting(level, cell), TILES.area(cell), edit(board.with(cell, level), cell)));
        }
        shapes.add(Tiles.ring(TILES.area(cursor), 1.4, Role.ACCENT));
        controls.addAll(Cursor.arrows(cursor, cell -> brush + cell.name()));
        addNextItems();
        addPalette();
        Area help = new Area(5, Table.HEIGHT + SWATCH + 4, 100, 6);
        String advice = "Pick a level and click cells, or use arrows and digits.";
        shapes.add(new Shape.Text(help, advice, 3.8, false, Shape.Align.CENTER, Ink.of(Role.MUTED)));
        String words = "The cursor is on " + cursor.name() + ". " + Table.describe(board);
        return new Scene(Table.WIDTH, help.y() + help.height(), shapes, controls, words);
    }

    private void addNextItems() {
        for (int item = 1; item <= MergeBoard.TOP_ITEM; item++) {
            Area area = new Area(Table.NEXT.x() + (item - 1) * (SWATCH + 2.5), 1, SWATCH, SWATCH);
            swatch(area, item, item == board.next());
            String[] keys = item == board.next() % MergeBoard.TOP_ITEM + 1 ? new String[] {"N"} : new String[0];
            controls.add(Control.of("Make " + item + " the next item", area, edit(board.withNext(item), cursor), keys));
        }
    }

    private void addPalette() {
        for (int level = 0; level <= MergeBoard.TOP_LEVEL; level++) {
            Area area = new Area(5.5 + level * (SWATCH + 2.5), Table.HEIGHT + 2, SWATCH, SWATCH);
            swatch(area, level, level == brush);
            controls.add(Control.of("Paint with " + level, area, new Action.Draft(level + cursor.name())));
            Action typed = edit(board.with(cursor, level), cursor);
            controls.add(
                    Control.of(putting(level, cursor), Area.NONE, typed, Integer.toString(level), "NUMPAD" + level));
        }
        controls.add(
                Control.of(putting(0, cursor), Area.NONE, edit(board.with(cursor, 0), cursor), "DELETE", "BACK_SPACE"));
    }

    private void swatch(Area area, int level, boolean chosen) {
        shapes.addAll(Tiles.tile(area, level));
        if (chosen) {
            shapes.add(Tiles.ring(area.inset(-0.4), 1.1, Role.ACCENT));
        }
    }

    private Action edit(MergeBoard edited, Cell newCursor) {
        return new Action.Edit(edited.encode(), brush + newCursor.name());
    }

    private static String putting(int level, Cell cell) {
        return level == 0 ? "Free " + cell.name() : "Put " + level + " on " + cell.name();
    }
}
