/** Runs any learner: its threads, its learning curve, its checkpoints, and the heuristic that comes of it. */
@NullMarked
package plyground.engine.train;

import org.jspecify.annotations.NullMarked;
