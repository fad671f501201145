/** Small abstract trees of max, min and chance nodes, as a game that any search can step through. */
@NullMarked
package plyground.tree;

import org.jspecify.annotations.NullMarked;
