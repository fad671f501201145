package plyground.engine.plugins;

import plyground.api.Move;
import plyground.api.explain.Analysis;

/** A legal move that an {@link Agent} chose, its reasons, and what it cost in positions and time. */
public record Decision(Move move, Analysis analysis, long nodes, long nanos) {
    public double millis() {
        return nanos / 1e6;
    }
}
