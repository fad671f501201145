package plyground.search.depth;

import java.util.Map;
import plyground.api.explain.Bound;

/** What a search found out about a spot: its value, the terms that add up to it, and the chance of losing. */
record Finding(Spot spot, double value, Bound bound, Map<String, Double> terms, double risk) {}
