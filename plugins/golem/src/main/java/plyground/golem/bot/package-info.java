/** The strategies of Golem Duel, and its heuristic. */
@NullMarked
package plyground.golem.bot;

import org.jspecify.annotations.NullMarked;
