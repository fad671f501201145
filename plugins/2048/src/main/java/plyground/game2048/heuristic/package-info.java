/** The built-in heuristics, and the kinds of measure that the tuned search turns into tables. */
@NullMarked
package plyground.game2048.heuristic;

import org.jspecify.annotations.NullMarked;
