/** The sentences and pseudocode that the strategies' explanations share. */
@NullMarked
package plyground.search.words;

import org.jspecify.annotations.NullMarked;
