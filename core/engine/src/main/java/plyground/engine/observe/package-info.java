/** Turns the calls that a student's search makes into an explanation, with no help from its code. */
@NullMarked
package plyground.engine.observe;

import org.jspecify.annotations.NullMarked;
