/** A search tree as a picture: which nodes are open, where they lie and how they are drawn. It needs no display. */
@NullMarked
package plyground.ui.diagram;

import org.jspecify.annotations.NullMarked;
