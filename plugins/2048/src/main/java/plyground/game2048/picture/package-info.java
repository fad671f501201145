/** How 2048 looks, moves and is edited. */
@NullMarked
package plyground.game2048.picture;

import org.jspecify.annotations.NullMarked;
