package plyground.engine.arena;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** A mean and its 95% confidence interval, whose ends are NaN if the sample is too small for one. */
public record Estimate(double mean, double low, double high) {
    /** The chance of a wrong claim that every interval and verdict allows. */
    static final double RISK = 0.05;

    /** Student's t interval. */
    public static Estimate of(long[] sample) {
        double mean = Arrays.stream(sample).asDoubleStream().average().orElse(Double.NaN);
        double margin = sample.length < 2
                ? Double.NaN
                : TDistribution.of(sample.length - 1).inverseSurvivalProbability(RISK / 2)
                        * deviation(sample)
                        / Math.sqrt(sample.length);
        return new Estimate(mean, mean - margin, mean + margin);
    }

    /** Wilson's interval for a share from 0 to 1, which stays honest when every trial went the same way. */
    public static Estimate ofShare(double share, int trials) {
        double z = NormalDistribution.of(0, 1).inverseSurvivalProbability(RISK / 2);
        double weight = z * z / trials;
        double centre = (share + weight / 2) / (1 + weight);
        double margin = Math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
        return new Estimate(
                share, Math.min(share, Math.max(0, centre - margin)), Math.max(share, Math.min(1, centre + margin)));
    }

    /** The sample's standard deviation. */
    static double deviation(long[] sample) {
        double mean = Arrays.stream(sample).asDoubleStream().average().orElse(Double.NaN);
        double squares = Arrays.stream(sample)
                .mapToDouble(value -> (value - mean) * (value - mean))
                .sum();
        return Math.sqrt(squares / (sample.length - 1));
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** The same in other units. A negative factor turns it round. */
    Estimate times(double factor) {
        return new Estimate(
                mean * factor + 0.0,
                (factor < 0 ? high : low) * factor + 0.0,
                (factor < 0 ? low : high) * factor + 0.0);
    }
}
