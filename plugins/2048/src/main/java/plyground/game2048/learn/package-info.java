/** N-tuple networks that learn 2048 from their own play, and the champion that searches with one. */
@NullMarked
package plyground.game2048.learn;

import org.jspecify.annotations.NullMarked;
