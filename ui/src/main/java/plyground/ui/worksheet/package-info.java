/** Printable exercises on trees small enough to work by hand, and their answer keys. */
@NullMarked
package plyground.ui.worksheet;

import org.jspecify.annotations.NullMarked;
