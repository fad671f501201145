package plyground.engine.arena;

import plyground.engine.plugins.Spec;

/**
 * A strategy in a run.
 *
 * @param base the strategy before the sweep changed it
 * @param swept the value that the sweep gave it; empty if none
 * @param code differs whenever its code does
 */
public record Entrant(Spec spec, Spec base, String swept, String code) {}
