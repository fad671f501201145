/** Reads boards from the text that people type, save and paste. */
@NullMarked
package plyground.game2048.text;

import org.jspecify.annotations.NullMarked;
