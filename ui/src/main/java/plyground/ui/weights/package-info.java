/** The heuristic's weights as sliders, and named sets of them. */
@NullMarked
package plyground.ui.weights;

import org.jspecify.annotations.NullMarked;
