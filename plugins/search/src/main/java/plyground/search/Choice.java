package plyground.search;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import plyground.api.Context;
import plyground.api.Move;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explanation;

/** How every strategy here picks among values: the highest wins, and ties go to the first. */
public final class Choice {
    /** Mirror-image positions add the same numbers in another order, so their values differ in the last digits. */
    private static final double ROUNDING = 1e-12;

    private Choice() {}

    /** Whether {@code value} is higher than {@code rival} by more than rounding. */
    public static boolean beats(double value, double rival) {
        return value - rival > ROUNDING * Math.max(1, Math.abs(value));
    }

    /** The index of the first of the highest values. */
    public static int best(List<Double> values) {
        int best = 0;
        for (int i = 1; i < values.size(); i++) {
            if (beats(values.get(i), values.get(best))) {
                best = i;
            }
        }
        return best;
    }

    /** The decision for the best move, given the values of the moves from the first on. */
    public static Analysis among(
            List<Move> moves, List<Double> values, String summary, Supplier<Explanation> explanation) {
        return new Analysis(moves.get(best(values)).notation(), byMove(moves, values), summary, explanation);
    }

    static Map<String, Double> byMove(List<Move> moves, List<Double> values) {
        Map<String, Double> byMove = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            byMove.put(moves.get(i).notation(), values.get(i));
        }
        return Collections.unmodifiableMap(byMove);
    }

    /** Whether the player to move at a decision is on the side of the one who is choosing. */
    public static boolean isOwn(State decision, Context context) {
        return decision.sideOf(decision.player()) == decision.sideOf(context.player());
    }

    /** The chance of losing where a search stops: 1 in a game that {@code player} has lost, and otherwise 0. */
    public static double riskAt(State end, int player) {
        return end.isOver() && end.result(player) == Result.LOST ? 1 : 0;
    }
}
