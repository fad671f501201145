package plyground.engine.whatif;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import plyground.api.Move;

/** A notch of a weight's slider at which the strategy prefers another move. */
public record TippingPoint(int notch, Move move) {
    private static final int STRIDES = 6;

    /**
     * The nearest notch on each side of the present weight at which the choice differs. It strides outward and then
     * halves the last stride, so a change that reverts within one stride can go unseen.
     *
     * @param choiceAt searches with the term at a given weight
     */
    public static List<TippingPoint> around(
            WeightScale scale, double present, Move best, DoubleFunction<Move> choiceAt) {
        int nearest = scale.notchOf(present);
        int lastAbove = scale.weightAt(nearest) >= present ? nearest : nearest + 1;
        int lastBelow = scale.weightAt(nearest) <= present ? nearest : nearest - 1;
        return Stream.of(
                        first(scale, lastAbove, scale.lowest(), best, choiceAt),
                        first(scale, lastBelow, scale.highest(), best, choiceAt))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<TippingPoint> first(
            WeightScale scale, int from, int to, Move best, DoubleFunction<Move> choiceAt) {
        int same = from;
        for (int stride = 1; stride <= STRIDES; stride++) {
            int notch = from + (to - from) * stride / STRIDES;
            if (notch == same) {
                continue;
            }
            Move choice = choiceAt.apply(scale.weightAt(notch));
            if (!choice.equals(best)) {
                return Optional.of(narrow(scale, same, new TippingPoint(notch, choice), best, choiceAt));
            }
            same = notch;
        }
        return Optional.empty();
    }

    private static TippingPoint narrow(
            WeightScale scale, int sameAt, TippingPoint differs, Move best, DoubleFunction<Move> choiceAt) {
        if (Math.abs(differs.notch - sameAt) <= 1) {
            return differs;
        }
        int middle = (sameAt + differs.notch) / 2;
        Move choice = choiceAt.apply(scale.weightAt(middle));
        return choice.equals(best)
                ? narrow(scale, middle, differs, best, choiceAt)
                : narrow(scale, sameAt, new TippingPoint(middle, choice), best, choiceAt);
    }
}
