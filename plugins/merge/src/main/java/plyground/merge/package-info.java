/** Number Merge: place items so that equal neighbours merge. Its positions are {@link plyground.merge.MergeBoard}s. */
@NullMarked
package plyground.merge;

import org.jspecify.annotations.NullMarked;
