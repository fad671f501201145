package plyground.engine.review;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The unit in which a cost is measured: what the worst move usually costs at that stage of the game. It grows and
 * shrinks with the judge's values, so a mark means the same early and late, and under any scale of the heuristic.
 */
final class Stakes {
    /** How many decisions around a move make its stage. */
    private static final int STAGE = 51;

    /** Throwing away this share of the margin over a lost game is a blunder at any stage. */
    private static final double FATAL_SHARE = 0.25;

    /** Sums that differ by less than this share of their size differ only by rounding. */
    static final double ROUNDING = 1e-9;

    private final int[] places;
    private final double[] spreads;

    Stakes(List<Appraisal> game) {
        places = IntStream.range(0, game.size())
                .filter(index -> game.get(index).spread() > 0)
                .toArray();
        spreads = Arrays.stream(places)
                .mapToDouble(index -> game.get(index).spread())
                .toArray();
    }

    /** The stakes at a move, with a given margin over losing; infinite if no choice in the game mattered. */
    double at(int index, double margin) {
        double fatal = margin > 0 ? FATAL_SHARE * margin : Double.POSITIVE_INFINITY;
        if (places.length == 0) {
            return fatal;
        }
        int found = Arrays.binarySearch(places, index);
        int centre = found >= 0 ? found : -found - 1;
        int from = Math.max(0, Math.min(centre - STAGE / 2, places.length - STAGE));
        double[] stage = Arrays.copyOfRange(spreads, from, Math.min(from + STAGE, places.length));
        Arrays.sort(stage);
        return Math.min(stage[(stage.length - 1) / 2], fatal);
    }
}
