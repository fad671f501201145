package plyground.engine.whatif;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;

/** The weights that a slider offers: round steps from 0 to a few times the term's own weight. */
public record WeightScale(BigDecimal step, int lowest, int highest) {
    private static final int STEPS = 100;
    private static final double REACH = 2.5;

    /** A scale that holds both a term's own weight and its present one. A term that is off borrows the others' size. */
    public static WeightScale around(double own, double present, Collection<Double> allWeights) {
        double typical = allWeights.stream()
                .mapToDouble(Math::abs)
                .filter(weight -> weight > 0)
                .min()
                .orElse(1);
        double end = REACH * (own == 0 ? typical : own);
        double low = Math.min(Math.min(0, end), present);
        double high = Math.max(Math.max(0, end), present);
        BigDecimal step = roundStep(high / STEPS - low / STEPS);
        return new WeightScale(
                step, (int) Math.floor(low / step.doubleValue()), (int) Math.ceil(high / step.doubleValue()));
    }

    public double weightAt(int notch) {
        return step.multiply(BigDecimal.valueOf(notch)).doubleValue();
    }

    public int notchOf(double weight) {
        return (int) Math.round(weight / step.doubleValue());
    }

    public boolean holds(double weight) {
        return weight >= weightAt(lowest) && weight <= weightAt(highest);
    }

    /** The largest of 1, 2 or 5 times a power of ten that is no more than {@code rough}. */
    private static BigDecimal roundStep(double rough) {
        int exponent = (int) Math.floor(Math.log10(Math.max(rough, Double.MIN_NORMAL)));
        return List.of(5, 2).stream()
                .map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent))
                .filter(step -> step.doubleValue() <= rough)
                .findFirst()
                .orElse(BigDecimal.ONE.scaleByPowerOfTen(exponent));
    }
}
