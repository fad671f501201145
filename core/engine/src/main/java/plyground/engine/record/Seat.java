package plyground.engine.record;

import plyground.engine.plugins.Spec;

/**
 * Who plays one player's moves.
 *
 * @param strategy explains this player's positions, and moves when asked
 * @param automatic whether it also moves unasked, in place of a person
 */
public record Seat(Spec strategy, boolean automatic) {}
