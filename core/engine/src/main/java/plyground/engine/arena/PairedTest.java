package plyground.engine.arena;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Whether differences, one for each field that two strategies both played, are more than luck. */
final class PairedTest {
    /** How often the number of fields that {@link #fieldsNeeded} asks for settles a difference of that size. */
    private static final double POWER = 0.8;

    private static final int ALWAYS_EXACT = 14;
    private static final double MOST_EXACT_STEPS = 1e6;

    private PairedTest() {}

    /**
     * The two-sided p-value. The t-test alone is too bold with few fields, or with few possible values as in a duel,
     * so there the exact test must agree.
     */
    static double pValue(long[] differences) {
        long[] untied = Arrays.stream(differences).filter(value -> value != 0).toArray();
        if (untied.length < 2) {
            return 1;
        }
        double steps = untied.length
                * Arrays.stream(untied).asDoubleStream().map(Math::abs).sum();
        boolean exact = untied.length <= ALWAYS_EXACT || steps <= MOST_EXACT_STEPS;
        return Math.max(student(differences), exact ? signFlips(untied) : 0);
    }

    static double student(long[] differences) {
        double t = Math.abs(mean(differences)) * Math.sqrt(differences.length) / Estimate.deviation(differences);
        return Double.isInfinite(t)
                ? 0
                : 2 * TDistribution.of(differences.length - 1).survivalProbability(t);
    }

    /** Between equal strategies each difference is as likely to have the other sign: how rare is a sum this large? */
    static double signFlips(long[] differences) {
        Map<Long, Double> chances = Map.of(0L, 1.0);
        for (long difference : differences) {
            Map<Long, Double> next = new HashMap<>();
            chances.forEach((sum, chance) -> {
                next.merge(sum + difference, chance / 2, Double::sum);
                next.merge(sum - difference, chance / 2, Double::sum);
            });
            chances = next;
        }
        long seen = Math.abs(Arrays.stream(differences).sum());
        double tails = chances.entrySet().stream()
                .filter(sum -> Math.abs(sum.getKey()) >= seen)
                .mapToDouble(Map.Entry::getValue)
                .sum();
        return Math.min(1, tails);
    }

    /** About how many fields in all would settle a difference of the size seen, at this risk of a false verdict. */
    static double fieldsNeeded(long[] differences, double risk) {
        int fields = differences.length;
        long untied = Arrays.stream(differences).filter(value -> value != 0).count();
        // Even a clean sweep needs this many untied fields.
        double fewest = Math.ceil(1 - Math.log(risk) / Math.log(2)) * fields / Math.max(1, untied);
        double spread = fields < 2 ? 0 : Estimate.deviation(differences);
        if (spread == 0) {
            return fewest;
        }
        // With no difference at all to go by, one standard error stands in.
        double effect = mean(differences) == 0 ? spread / Math.sqrt(fields) : mean(differences);
        var normal = NormalDistribution.of(0, 1);
        double z = normal.inverseSurvivalProbability(risk / 2);
        double ratio = (z + normal.inverseCumulativeProbability(POWER)) * spread / effect;
        return Math.max(fewest, Math.ceil(ratio * ratio + z * z / 2));
    }

    private static double mean(long[] values) {
        return Arrays.stream(values).asDoubleStream().average().orElse(0);
    }
}
