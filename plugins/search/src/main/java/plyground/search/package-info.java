/** Textbook strategies for any game. */
@NullMarked
package plyground.search;

import org.jspecify.annotations.NullMarked;
