/** The Help menu. */
@NullMarked
package plyground.ui.help;

import org.jspecify.annotations.NullMarked;
