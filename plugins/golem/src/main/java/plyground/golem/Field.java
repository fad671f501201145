package plyground.golem;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.api.Cell;

/**
 * The terrain.
 *
 * @param symbols the {@link Terrain#symbol} of each cell, row by row
 */
public record Field(String symbols) {
    /** The number of cells along a side. */
    public static final int SIZE = 4;

    /** Every cell, row by row. */
    public static final List<Cell> CELLS = IntStream.range(0, SIZE * SIZE)
            .mapToObj(index -> new Cell(index / SIZE, index % SIZE))
            .toList();

    /** Nothing but ground. */
    public static final Field EMPTY = new Field(".".repeat(SIZE * SIZE));

    /** Whether a cell is on the field. */
    public static boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < SIZE && cell.column() >= 0 && cell.column() < SIZE;
    }

    /** The Manhattan distance: rows apart plus columns apart. */
    public static int distance(Cell from, Cell to) {
        return Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column());
    }

    /** The terrain of a cell. The edge acts just as stone does, so that is what lies off the field. */
    public Terrain at(Cell cell) {
        return contains(cell) ? Terrain.of(symbols.charAt(index(cell))) : Terrain.STONE;
    }

    /** This field with one cell changed. */
    public Field with(Cell cell, Terrain terrain) {
        char[] changed = symbols.toCharArray();
        changed[index(cell)] = terrain.symbol();
        return new Field(new String(changed));
    }

    /** Whether a drive onto a cell meets neither stone, water nor the edge. */
    public boolean isDrivable(Cell cell) {
        Terrain terrain = at(cell);
        return terrain != Terrain.STONE && terrain != Terrain.WATER;
    }

    /** The cells that can be reached from one without crossing stone or water, with the fewest drives to each. */
    public Map<Cell, Integer> drivesFrom(Cell start) {
        Map<Cell, Integer> drives = new LinkedHashMap<>(Map.of(start, 0));
        Deque<Cell> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            int further = drives.getOrDefault(cell, 0) + 1;
            for (Facing way : Facing.ALL) {
                Cell next = way.from(cell);
                if (isDrivable(next) && drives.putIfAbsent(next, further) == null) {
                    frontier.add(next);
                }
            }
        }
        return drives;
    }

    private static int index(Cell cell) {
        return cell.row() * SIZE + cell.column();
    }
}
