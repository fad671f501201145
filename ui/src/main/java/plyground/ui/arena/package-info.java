/** The Arena view: set up a run, watch it, read its results and replay its games. */
@NullMarked
package plyground.ui.arena;

import org.jspecify.annotations.NullMarked;
