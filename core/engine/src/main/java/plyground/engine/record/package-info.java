/** A game as a tree of events: moves by name, chance outcomes, side lines and comments. */
@NullMarked
package plyground.engine.record;

import org.jspecify.annotations.NullMarked;
