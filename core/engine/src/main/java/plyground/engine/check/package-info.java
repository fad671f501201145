/** Compares a student's search with a textbook one, and names the likely mistake. */
@NullMarked
package plyground.engine.check;

import org.jspecify.annotations.NullMarked;
