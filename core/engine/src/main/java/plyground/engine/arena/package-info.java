/** Plays strategies on the same seeds, keeps every game, and says which is better. */
@NullMarked
package plyground.engine.arena;

import org.jspecify.annotations.NullMarked;
