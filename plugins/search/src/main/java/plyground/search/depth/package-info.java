/** Searches to a fixed depth. Each is one recursion, whose values, breakdown, tree and trace come from watching it. */
@NullMarked
package plyground.search.depth;

import org.jspecify.annotations.NullMarked;
