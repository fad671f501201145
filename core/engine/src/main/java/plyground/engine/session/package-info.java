/**
 * What a window has open: the game, its analysis and autoplay. These classes are used from one thread, their
 * <em>home</em> (the event thread, in the workbench), and call their listeners on it. They search elsewhere.
 */
@NullMarked
package plyground.engine.session;

import org.jspecify.annotations.NullMarked;
