package plyground.engine.grade;

import java.util.stream.DoubleStream;

/** Marks are kept to two decimals, so that what is shown adds up. */
final class Points {
    private Points() {}

    static double round(double points) {
        return Math.round(points * 100) / 100.0;
    }

    static double share(double points, int earned, int outOf) {
        return round(points * earned / outOf);
    }

    static double sum(DoubleStream points) {
        return round(points.sum());
    }
}
