package plyground.game2048.packed;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import plyground.api.explain.Lazy;

/** A number for each row or column of ranks, worked out once and then looked up. */
public final class LineTable {
    private final ToDoubleFunction<int[]> rule;
    private final Supplier<double[]> packedRows;
    private final LineMemo wideLines;

    private LineTable(ToDoubleFunction<int[]> rule, Supplier<double[]> packedRows) {
        this.rule = rule;
        this.packedRows = Lazy.of(packedRows);
        this.wideLines = new LineMemo(ranks -> Double.doubleToRawLongBits(rule.applyAsDouble(ranks)));
    }

    /** The table of a rule, which must not change or keep the array that it is given. */
    public static LineTable of(ToDoubleFunction<int[]> rule) {
        return new LineTable(rule, () -> tabulate(rule));
    }

    /** The weighted sum of tables. It is added up from their entries, so a change of weights costs very little. */
    public static LineTable weightedSum(List<LineTable> tables, double[] weights) {
        ToDoubleFunction<int[]> rule = ranks -> {
            double sum = 0;
            for (int i = 0; i < tables.size(); i++) {
                sum += weights[i] * tables.get(i).rule.applyAsDouble(ranks);
            }
            return sum;
        };
        return new LineTable(rule, () -> {
            double[] sums = new double[Packed.ROWS];
            for (int i = 0; i < tables.size(); i++) {
                double[] values = tables.get(i).packedRows();
                for (int row = 0; row < sums.length; row++) {
                    sums[row] += weights[i] * values[row];
                }
            }
            return sums;
        });
    }

    /** The value of every 16-bit row of a {@link Packed} board. Callers must not change it. */
    public double[] packedRows() {
        return packedRows.get();
    }

    /** The value of a {@link Line}. */
    public double value(int line, int length) {
        return Double.longBitsToDouble(wideLines.get(line, length));
    }

    private static double[] tabulate(ToDoubleFunction<int[]> rule) {
        double[] values = new double[Packed.ROWS];
        int[] ranks = new int[PackedGrid.SIZE];
        for (int row = 0; row < values.length; row++) {
            values[row] = rule.applyAsDouble(RowFacts.unpack(row, ranks));
        }
        return values;
    }
}
