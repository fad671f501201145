/** Small parts that several views use. */
@NullMarked
package plyground.ui.widgets;

import org.jspecify.annotations.NullMarked;
