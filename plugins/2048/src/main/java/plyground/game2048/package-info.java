/** The game 2048. A strategy or heuristic for it is written against {@link plyground.game2048.Board}. */
@NullMarked
package plyground.game2048;

import org.jspecify.annotations.NullMarked;
