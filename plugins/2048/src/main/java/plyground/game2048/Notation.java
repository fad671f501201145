package plyground.game2048;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.api.Cell;
import plyground.game2048.packed.Grid;
import plyground.game2048.packed.Spawn;
import plyground.game2048.text.Tiles;

/**
 * Writes and reads positions and spawns. A whole state is {@code 2,4,0/0,0,0/0,0,0 score=4 next=tile}: the score is
 * left out when it is 0, and {@code next=tile} marks a chance node.
 */
final class Notation {
    private static final String SCORE = " score=";
    private static final String CHANCE = " next=tile";
    private static final Pattern STATE =
            Pattern.compile("([^=]*?)(?:" + SCORE + "([0-9]{1,18}))?(" + CHANCE + ")?", Pattern.CASE_INSENSITIVE);

    /** By size, then two for each cell. They are made once, since a search asks for millions. */
    private static final String[][] SPAWNS = new String[Board.MAX_SIZE + 1][];

    static {
        for (int size = Board.MIN_SIZE; size <= Board.MAX_SIZE; size++) {
            SPAWNS[size] = new String[2 * size * size];
            for (int cell = 0; cell < size * size; cell++) {
                String name = new Cell(cell / size, cell % size).name();
                SPAWNS[size][2 * cell] = "2@" + name;
                SPAWNS[size][2 * cell + 1] = "4@" + name;
            }
        }
    }

    private Notation() {}

    static String spawn(int cell, int rank, int size) {
        return SPAWNS[size][2 * cell + rank - Spawn.TWO];
    }

    static Optional<Spawn> parseSpawn(String notation, int size) {
        for (int i = 0; i < SPAWNS[size].length; i++) {
            if (SPAWNS[size][i].equalsIgnoreCase(notation)) {
                return Optional.of(new Spawn(i / 2, Spawn.TWO + i % 2));
            }
        }
        return Optional.empty();
    }

    static String position(Board board) {
        StringJoiner rows = new StringJoiner("/");
        for (int row = 0; row < board.size(); row++) {
            StringJoiner tiles = new StringJoiner(",");
            for (int column = 0; column < board.size(); column++) {
                tiles.add(Integer.toString(board.tile(row, column)));
            }
            rows.merge(tiles);
        }
        return rows.toString();
    }

    static String encode(Board board) {
        return position(board) + (board.score() == 0 ? "" : SCORE + board.score()) + (board.isChance() ? CHANCE : "");
    }

    static Board parse(String text) {
        Matcher state = STATE.matcher(text.strip());
        if (!state.matches()) {
            throw new BadInputException("Only a score, such as score=120, and next=tile may follow the tiles.");
        }
        List<List<String>> rows = Stream.of(state.group(1).split("/", -1))
                .map(row -> List.of(row.split(",", -1)))
                .toList();
        Grid grid = Tiles.grid(rows);
        long score = state.group(2) == null ? 0 : Long.parseLong(state.group(2));
        if (state.group(3) == null) {
            return Board.toMove(grid, score);
        }
        if (grid.freeCells() == 0) {
            throw new BadInputException("A tile is to appear next, but no cell is free.");
        }
        return Board.afterSlide(grid, score);
    }
}
