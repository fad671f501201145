/** Turns the files of a plugin folder into checked classes, or into the reason why not. It runs none of them. */
@NullMarked
package plyground.engine.host.load;

import org.jspecify.annotations.NullMarked;
