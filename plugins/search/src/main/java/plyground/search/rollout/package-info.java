/** Strategies that judge a move by playing on at random. */
@NullMarked
package plyground.search.rollout;

import org.jspecify.annotations.NullMarked;
