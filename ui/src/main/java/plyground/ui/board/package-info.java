/** The board: the open game's picture, its score, and its log. */
@NullMarked
package plyground.ui.board;

import org.jspecify.annotations.NullMarked;
