/** The Grade view, the zip for a class, and a student's own run of an assignment's visible tests. */
@NullMarked
package plyground.ui.grade;

import org.jspecify.annotations.NullMarked;
