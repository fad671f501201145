/** Editing, copying and pasting a position. */
@NullMarked
package plyground.ui.position;

import org.jspecify.annotations.NullMarked;
