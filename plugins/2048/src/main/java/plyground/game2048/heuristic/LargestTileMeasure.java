package plyground.game2048.heuristic;

import java.util.HashSet;
import java.util.Set;
import plyground.api.Cell;
import plyground.api.Measure;
import plyground.game2048.Board;

/** A measure of the largest tile alone. Like a {@link LineMeasure}, the tuned search turns it into a table. */
public record LargestTileMeasure(Rule rule) implements Measure<Board> {
    /** Works out the quantity. */
    @FunctionalInterface
    public interface Rule {
        /** The quantity for the largest tile's {@link Board#rank rank}, and whether such a tile is in a corner. */
        double of(int rank, boolean inCorner);
    }

    @Override
    public double of(Board board, int player) {
        int rank = board.grid().maxRank();
        return rule.of(rank, board.grid().inCorner(rank));
    }

    /** The largest tiles: only those in corners, if being there makes a difference and one is. */
    @Override
    public Set<Cell> cells(Board board, int player) {
        int rank = board.grid().maxRank();
        boolean cornersOnly = of(board, player) != rule.of(rank, false);
        int last = board.size() - 1;
        Set<Cell> cells = new HashSet<>();
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                boolean corner = row % last == 0 && column % last == 0;
                if (rank > 0 && board.rank(row, column) == rank && (corner || !cornersOnly)) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return Set.copyOf(cells);
    }
}
