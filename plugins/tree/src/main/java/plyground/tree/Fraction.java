package plyground.tree;

import java.math.BigInteger;
import plyground.api.Numbers;

/** An exact probability in lowest terms, so that a third is still written {@code 1/3} after it has been read. */
record Fraction(long numerator, long denominator) {
    private static final long SIX_DECIMALS = 1_000_000;

    Fraction {
        long common = BigInteger.valueOf(numerator)
                .gcd(BigInteger.valueOf(denominator))
                .longValue();
        numerator /= common;
        denominator /= common;
    }

    double value() {
        return (double) numerator / denominator;
    }

    String text() {
        return SIX_DECIMALS % denominator == 0 ? Numbers.exact(value()) : numerator + "/" + denominator;
    }
}
