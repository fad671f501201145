/** Handouts: pictures and trees as SVG, PNG, TikZ and Graphviz. Only {@link plyground.ui.export.Handouts} needs a display. */
@NullMarked
package plyground.ui.export;

import org.jspecify.annotations.NullMarked;
