/** The lessons of the Help menu. A lesson is a saved game whose comments are its notes. */
@NullMarked
package plyground.ui.lessons;

import org.jspecify.annotations.NullMarked;
