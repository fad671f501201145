package plyground.game2048.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.api.Cell;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;

/** A row of small boards, each with one tuple's cells lit and its name below. */
final class TuplePicture {
    private static final double CELL = 20;
    private static final double MARGIN = 2;
    private static final double BOARD = 4 * CELL + 2 * MARGIN;
    private static final double COLUMN = BOARD + 22;
    private static final double CAPTION = 24;

    private TuplePicture() {}

    static Scene of(List<Tuple> tuples) {
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < tuples.size(); i++) {
            draw(tuples.get(i), i * COLUMN, shapes);
        }
        String words = tuples.stream().map(TuplePicture::describe).collect(Collectors.joining(" "));
        return new Scene(tuples.size() * COLUMN, BOARD + CAPTION, shapes, List.of(), words);
    }

    private static void draw(Tuple tuple, double columnLeft, List<Shape> shapes) {
        double left = columnLeft + (COLUMN - BOARD) / 2;
        shapes.add(new Shape.Box(new Area(left, 0, BOARD, BOARD), 5, Ink.of(Role.BOARD)));
        for (int cell = 0; cell < 16; cell++) {
            Cell at = cellAt(cell);
            Area area = new Area(left + MARGIN + at.column() * CELL, MARGIN + at.row() * CELL, CELL, CELL);
            shapes.add(new Shape.Box(area.inset(1.5), 3, Ink.of(tuple.holds(cell) ? Role.ACCENT : Role.CELL)));
        }
        Area caption = new Area(columnLeft, BOARD, COLUMN, CAPTION);
        shapes.add(new Shape.Text(caption, tuple.name(), 13, false, Shape.Align.CENTER, Ink.of(Role.TEXT)));
    }

    private static String describe(Tuple tuple) {
        return IntStream.range(0, 16)
                .filter(tuple::holds)
                .mapToObj(cell -> cellAt(cell).name())
                .collect(Collectors.joining(", ", "The " + tuple.name() + " is ", "."));
    }

    private static Cell cellAt(int number) {
        return new Cell(number / 4, number % 4);
    }
}
