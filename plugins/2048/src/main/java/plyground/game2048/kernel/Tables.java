package plyground.game2048.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.api.Evaluator;
import plyground.api.Measure;
import plyground.api.Term;
import plyground.api.explain.Lazy;
import plyground.game2048.heuristic.LargestTileMeasure;
import plyground.game2048.heuristic.LineMeasure;
import plyground.game2048.packed.Grid;
import plyground.game2048.packed.Line;
import plyground.game2048.packed.LineSlide;
import plyground.game2048.packed.LineTable;

/**
 * A whole heuristic, weights and all, as two tables: one by line, and one by <em>peak</em>. A peak is twice the
 * largest rank, plus 1 if such a tile is at an end of its line or, for a board, in a corner. So a board's peak is the
 * highest of its rows' peaks, once the inner rows have dropped that 1.
 */
final class Tables {
    final LineTable byLine;
    final double[] byPeak;
    final boolean usesPeak;
    final double loss;
    private final Supplier<RowTables> rowTables = Lazy.of(() -> new RowTables(this));

    private Tables(LineTable byLine, double[] byPeak, double loss) {
        this.byLine = byLine;
        this.byPeak = byPeak;
        this.usesPeak = Arrays.stream(byPeak).anyMatch(value -> value != 0);
        this.loss = loss;
    }

    /** The tables of an evaluator, unless one of its terms is a function of the whole board. */
    static Optional<Tables> of(Evaluator evaluator) {
        List<LineTable> lines = new ArrayList<>();
        double[] weights = new double[evaluator.terms().size()];
        double[] byPeak = new double[peak(LineSlide.MAX_RANK, true) + 1];
        for (Term<?> term : evaluator.terms()) {
            Measure<?> measure = term.measure();
            if (measure instanceof LineMeasure perLine) {
                weights[lines.size()] = term.weight();
                lines.add(perLine.table());
            } else if (measure instanceof LargestTileMeasure largest) {
                for (int peak = 0; peak < byPeak.length; peak++) {
                    byPeak[peak] += term.weight() * largest.rule().of(peak / 2, peak % 2 == 1);
                }
            } else {
                return Optional.empty();
            }
        }
        LineTable byLine = LineTable.weightedSum(lines, weights);
        // A table would hide a NaN or an infinity, which the evaluator reports if the search ever comes to it.
        boolean finite = Stream.of(byLine.packedRows(), byPeak)
                .flatMapToDouble(Arrays::stream)
                .allMatch(Double::isFinite);
        return finite ? Optional.of(new Tables(byLine, byPeak, evaluator.loss())) : Optional.empty();
    }

    /** The peak of a {@link Line}. */
    static int peakOf(int line, int length) {
        int largest = Line.maxRank(line);
        // Without a branch, since nothing foretells where a line has its largest tile.
        int shortfall = largest - Math.max(Line.rank(line, 0), Line.rank(line, length - 1));
        return 2 * largest + 1 - Integer.signum(shortfall);
    }

    /** What a line's peak counts for when the line is not at the board's edge. */
    static int inner(int peak) {
        return peak & ~1;
    }

    /** The heuristic's value for a game that is not over. */
    double value(Grid grid) {
        double sum = grid.sum(byLine);
        if (usesPeak) {
            int largest = grid.maxRank();
            sum += byPeak[peak(largest, grid.inCorner(largest))];
        }
        return Math.max(sum, loss);
    }

    /** Made when first needed, since a search of another size needs none. */
    RowTables forPackedRows() {
        return rowTables.get();
    }

    private static int peak(int largestRank, boolean atEnd) {
        return 2 * largestRank + (atEnd ? 1 : 0);
    }
}
