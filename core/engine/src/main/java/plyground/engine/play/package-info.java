/** Seeded games between strategies, and the referee, who alone draws their random numbers. */
@NullMarked
package plyground.engine.play;

import org.jspecify.annotations.NullMarked;
