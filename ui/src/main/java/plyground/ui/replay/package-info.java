/** The timeline, and the cards for notes, side lines and review. */
@NullMarked
package plyground.ui.replay;

import org.jspecify.annotations.NullMarked;
