package plyground.game2048.heuristic;

import java.util.HashSet;
import java.util.Set;
import plyground.api.Cell;
import plyground.api.Measure;
import plyground.game2048.Board;

/** A measure of the largest tile alone. Like a {@link LineMeasure}, the tuned search turns it into a table. */
@FunctionalInterface
public interface LargestTileMeasure extends Measure<Board> {
    /** The quantity for the largest tile's {@link Board#rank rank}, and whether such a tile is in a corner. */
    double ofLargest(int rank, boolean inCorner);

    @Override
    default double of(Board board, int player) {
        int rank = board.grid().maxRank();
        return ofLargest(rank, board.grid().inCorner(rank));
    }

    /** The largest tiles: only those in corners, if being there makes a difference and one is. */
    @Override
    default Set<Cell> cells(Board board, int player) {
        int rank = board.grid().maxRank();
        boolean cornersOnly = of(board, player) != ofLargest(rank, false);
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
