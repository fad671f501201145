/** Golem Duel: robots lay programs of cards in secret, and then run them together. {@link plyground.golem.Duel} is its state. */
@NullMarked
package plyground.golem;

import org.jspecify.annotations.NullMarked;
