/** Tiles packed into bits, and the slide rule that moves them. */
@NullMarked
package plyground.game2048.packed;

import org.jspecify.annotations.NullMarked;
