package plyground.game2048.heuristic;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import plyground.api.Cell;
import plyground.api.Measure;
import plyground.game2048.Board;
import plyground.game2048.packed.LineSlide;
import plyground.game2048.packed.LineTable;

/**
 * A measure that is a sum over the rows and columns, or over the cells. Each line is worked out once and then looked
 * up, so a search with such terms is many times faster than with a function of the whole board.
 */
public final class LineMeasure implements Measure<Board> {
    /** Picks the cells of a line that cause its value. */
    @FunctionalInterface
    public interface Cause {
        /** Whether the cell at {@code index} is one of them. */
        boolean at(int[] ranks, int index);
    }

    private final LineTable table;
    private final Cause cause;

    private LineMeasure(ToDoubleFunction<int[]> rule, Cause cause) {
        this.table = LineTable.of(rule);
        this.cause = cause;
    }

    /**
     * The sum of a rule over every row and every column.
     *
     * @param rule is given a line's {@link Board#rank ranks} from the left or the top, and must not change them
     */
    public static LineMeasure perLine(ToDoubleFunction<int[]> rule, Cause cause) {
        return new LineMeasure(rule, cause);
    }

    /** The sum of a rule over the {@link Board#rank rank} of every cell. The cells where it is not 0 cause it. */
    public static LineMeasure perCell(IntToDoubleFunction rule) {
        double[] byRank =
                IntStream.rangeClosed(0, LineSlide.MAX_RANK).mapToDouble(rule).toArray();
        return new LineMeasure(
                ranks -> {
                    double sum = 0;
                    for (int rank : ranks) {
                        sum += byRank[rank];
                    }
                    // Each cell is counted in its row and again in its column.
                    return sum / 2;
                },
                (ranks, index) -> byRank[ranks[index]] != 0);
    }

    /** The value of each line. */
    public LineTable table() {
        return table;
    }

    @Override
    public double of(Board board, int player) {
        return board.grid().sum(table);
    }

    @Override
    public Set<Cell> cells(Board board, int player) {
        int size = board.size();
        int[][] rows = new int[size][size];
        int[][] columns = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rows[row][column] = board.rank(row, column);
                columns[column][row] = board.rank(row, column);
            }
        }
        Set<Cell> cells = new HashSet<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (cause.at(rows[row], column) || cause.at(columns[column], row)) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return Set.copyOf(cells);
    }
}
