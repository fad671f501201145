package plyground.game2048.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import plyground.api.Cell;
import plyground.api.scene.Frame;
import plyground.api.scene.Motion;
import plyground.api.scene.Point;
import plyground.api.scene.Shape;
import plyground.game2048.Board;
import plyground.game2048.Direction;
import plyground.game2048.packed.LineSlide;

/** The frames that lead to a board: tiles slide, merged ones pop, and a new one grows in. */
record Animation(Layout layout, Board after, String description) {
    private static final int SLIDE_MILLIS = 100;
    private static final int POP_MILLIS = 80;
    private static final int GROW_MILLIS = 90;

    List<Frame> slide(Board before, Direction direction) {
        List<Shape> shapes = layout.background();
        Set<Cell> reached = new HashSet<>();
        Set<Cell> merged = new HashSet<>();
        for (int line = 0; line < layout.size(); line++) {
            List<Cell> cells = fromWall(direction, line);
            int[] ranks = cells.stream()
                    .mapToInt(cell -> before.rank(cell.row(), cell.column()))
                    .toArray();
            for (int i = 0; i < ranks.length; i++) {
                if (ranks[i] != 0) {
                    Cell target = cells.get(landing(ranks, i));
                    shapes.add(sliding(ranks[i], cells.get(i), target));
                    if (!reached.add(target)) {
                        merged.add(target);
                    }
                }
            }
        }
        List<Frame> frames = new ArrayList<>(List.of(frame(shapes, SLIDE_MILLIS)));
        if (!merged.isEmpty()) {
            frames.add(frame(arriving(merged, Motion.Pop::new), POP_MILLIS));
        }
        return frames;
    }

    List<Frame> spawn(Cell cell) {
        return List.of(frame(arriving(Set.of(cell), Motion.Grow::new), GROW_MILLIS));
    }

    /** The tiles behind a tile do not affect it, so it lands last among those up to it. */
    private static int landing(int[] ranks, int index) {
        int[] upToIt = Arrays.copyOf(ranks, index + 1);
        LineSlide.slide(upToIt);
        return (int) Arrays.stream(upToIt).filter(rank -> rank != 0).count() - 1;
    }

    private List<Cell> fromWall(Direction direction, int line) {
        int last = layout.size() - 1;
        return IntStream.rangeClosed(0, last)
                .mapToObj(i -> switch (direction) {
                    case UP -> new Cell(i, line);
                    case RIGHT -> new Cell(line, last - i);
                    case DOWN -> new Cell(last - i, line);
                    case LEFT -> new Cell(line, i);
                })
                .toList();
    }

    private Shape sliding(int rank, Cell from, Cell to) {
        Point start = layout.center(from);
        Point end = layout.center(to);
        return new Shape.Animated(new Motion.Slide(start.x() - end.x(), start.y() - end.y()), layout.tile(rank, to));
    }

    /** The board as it ends up, with the tiles in some cells moving, on top of the rest. */
    private List<Shape> arriving(Set<Cell> cells, Function<Point, Motion> motion) {
        List<Shape> shapes = layout.background();
        List<Shape> moving = new ArrayList<>();
        for (Cell cell : layout.cells()) {
            if (cells.contains(cell)) {
                moving.add(new Shape.Animated(motion.apply(layout.center(cell)), layout.tile(after, cell)));
            } else {
                shapes.addAll(layout.tile(after, cell));
            }
        }
        shapes.addAll(moving);
        return shapes;
    }

    private Frame frame(List<Shape> shapes, int millis) {
        return Frame.of(layout.scene(shapes, List.of(), description), millis);
    }
}
