/** Judges a recorded game, telling the cost of each decision from the luck that followed. See docs/review.md. */
@NullMarked
package plyground.engine.review;

import org.jspecify.annotations.NullMarked;
