/** How a game offers to learn a heuristic by playing. Start with {@link plyground.api.learn.Learner}. */
@NullMarked
package plyground.api.learn;

import org.jspecify.annotations.NullMarked;
