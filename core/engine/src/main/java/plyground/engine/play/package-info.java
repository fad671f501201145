/** The referee, who alone draws the random numbers of a game. */
@NullMarked
package plyground.engine.play;

import org.jspecify.annotations.NullMarked;
