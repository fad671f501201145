package plyground.golem;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Random choices. Code that makes all of its own through this can be played once, or in {@link #everyWay}. */
@FunctionalInterface
public interface Dice {
    /** A result and its probability. */
    record Way<T>(T result, double probability) {}

    /** Picks an index, each with the given probability. */
    int roll(double... odds);

    /** Picks one of equally likely options. */
    default <T> T pick(List<T> options) {
        double[] odds = new double[options.size()];
        Arrays.fill(odds, 1.0 / odds.length);
        return options.get(roll(odds));
    }

    /** True with the given probability. */
    default boolean chance(double probability) {
        return roll(probability, 1 - probability) == 0;
    }

    /** Dice that go the way that a number from 0 up to 1 falls on, with {@link #everyWay} laid end to end. */
    static Dice at(double draw) {
        double[] rest = {draw};
        return odds -> {
            int index = 0;
            while (index < odds.length - 1 && rest[0] >= odds[index]) {
                rest[0] -= odds[index++];
            }
            rest[0] /= odds[index];
            return index;
        };
    }

    /** Plays {@code play} once for each way that its rolls can fall. */
    static <T> List<Way<T>> everyWay(Function<Dice, T> play) {
        return Odometer.everyWay(play);
    }
}
