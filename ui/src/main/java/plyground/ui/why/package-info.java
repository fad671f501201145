/** The candidate moves, and why one is preferred to another. */
@NullMarked
package plyground.ui.why;

import org.jspecify.annotations.NullMarked;
