/** Draws a game's scenes, and turns clicks and keys on them into actions. */
@NullMarked
package plyground.ui.scene;

import org.jspecify.annotations.NullMarked;
