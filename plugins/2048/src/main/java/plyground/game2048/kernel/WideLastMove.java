package plyground.game2048.kernel;

import java.util.Arrays;
import plyground.game2048.Board;
import plyground.game2048.packed.Line;
import plyground.game2048.packed.Spawn;
import plyground.game2048.packed.WideGrid;

/**
 * The idea of {@link PackedLastMove} for any size and any tiles: slide once in each direction, and for each spawn
 * patch its own line and the lines that cross it where it changed.
 */
final class WideLastMove {
    private final Tables tables;
    private final Fold fold;
    private final Tally tally;

    /** The best value so far after each spawn, two for each cell. */
    private final double[] best = new double[2 * Board.MAX_SIZE * Board.MAX_SIZE];

    /** The values of the slid grid's lines. */
    private final double[] lineValues = new double[2 * Board.MAX_SIZE];

    WideLastMove(Tables tables, Fold fold, Tally tally) {
        this.tables = tables;
        this.fold = fold;
        this.tally = tally;
    }

    /** Folds in the spawns of {@code firstRank} and up, each worth the heuristic's value after its best move. */
    double fold(double soFar, WideGrid grid, int firstRank) {
        Arrays.fill(best, tables.loss);
        for (int direction = 0; direction < 4; direction++) {
            tryAfterEachSpawn(grid, direction, firstRank);
        }
        long free = grid.freeCells();
        double value = soFar;
        for (int rank = firstRank; rank <= Spawn.FOUR; rank++) {
            double probability = Spawn.chance(rank, Long.bitCount(free));
            for (long rest = free; rest != 0; rest &= rest - 1) {
                value = fold.add(value, probability, best[place(Long.numberOfTrailingZeros(rest), rank)]);
                tally.nodes++;
            }
        }
        return value;
    }

    private void tryAfterEachSpawn(WideGrid grid, int direction, int firstRank) {
        int size = grid.size();
        int first = grid.firstLine(direction);
        WideGrid slid = grid.slide(direction);
        double sum = 0;
        for (int number = 0; number < 2 * size; number++) {
            lineValues[number] = tables.byLine.value(slid.line(number), size);
            sum += lineValues[number];
        }
        int moving = 0;
        for (int i = 0; i < size; i++) {
            moving |= (slid.line(first + i) != grid.line(first + i) ? 1 : 0) << i;
        }
        for (int i = 0; i < size; i++) {
            int line = grid.line(first + i);
            boolean othersMove = (moving & ~(1 << i)) != 0;
            int othersPeak = tables.usesPeak ? peakWithout(slid, first, i) : 0;
            for (int rank = firstRank; rank <= Spawn.FOUR; rank++) {
                int result = 0;
                double value = 0;
                for (int j = 0; j < size; j++) {
                    if (Line.rank(line, j) != 0) {
                        continue;
                    }
                    int spawned = line | Line.of(j, rank);
                    // Anywhere in one gap, the new tile ends up in the same place.
                    if (j == 0 || Line.rank(line, j - 1) != 0) {
                        result = WideGrid.slideLine(spawned, size, direction);
                        value = sum + change(slid, first, i, result);
                        value += tables.usesPeak ? tables.byPeak[Math.max(othersPeak, peak(result, i, size))] : 0;
                    }
                    if (othersMove || result != spawned) {
                        int place = place(first == 0 ? i * size + j : j * size + i, rank);
                        best[place] = Math.max(best[place], value);
                        tally.nodes++;
                    }
                }
            }
        }
    }

    /** How the sum over the slid grid's lines changes when line {@code first + i} becomes {@code line}. */
    private double change(WideGrid slid, int first, int i, int line) {
        int size = slid.size();
        int across = size - first;
        int difference = slid.line(first + i) ^ line;
        double change = tables.byLine.value(line, size) - lineValues[first + i];
        for (int j = 0; j < size; j++) {
            int flipped = Line.rank(difference, j);
            if (flipped != 0) {
                int crossing = slid.line(across + j) ^ Line.of(i, flipped);
                change += tables.byLine.value(crossing, size) - lineValues[across + j];
            }
        }
        return change;
    }

    private static int peakWithout(WideGrid slid, int first, int skipped) {
        int peak = 0;
        for (int i = 0; i < slid.size(); i++) {
            peak = i == skipped ? peak : Math.max(peak, peak(slid.line(first + i), i, slid.size()));
        }
        return peak;
    }

    private static int peak(int line, int i, int size) {
        int peak = (int) Tables.PEAKS.value(line, size);
        return i == 0 || i == size - 1 ? peak : Tables.inner(peak);
    }

    private static int place(int cell, int rank) {
        return 2 * cell + rank - Spawn.TWO;
    }
}
