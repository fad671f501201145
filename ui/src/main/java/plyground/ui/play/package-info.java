/** The toolbar and the Game menu: which game, which strategies, and when they move. */
@NullMarked
package plyground.ui.play;

import org.jspecify.annotations.NullMarked;
