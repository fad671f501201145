/** Assignments, and the marks that submissions earn in them. */
@NullMarked
package plyground.engine.grade;

import org.jspecify.annotations.NullMarked;
