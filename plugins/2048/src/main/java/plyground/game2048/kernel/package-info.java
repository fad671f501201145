/** The tuned search: the values of the textbook searches, by way of packed boards, tables and a cache. */
@NullMarked
package plyground.game2048.kernel;

import org.jspecify.annotations.NullMarked;
