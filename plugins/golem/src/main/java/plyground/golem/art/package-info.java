/** How Golem Duel looks: pixel art in the theme's colours, the cards that a person lays, and the film of a round. */
@NullMarked
package plyground.golem.art;

import org.jspecify.annotations.NullMarked;
