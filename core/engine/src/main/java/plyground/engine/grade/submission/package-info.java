/** Tells the students apart in what a course system delivers, and unpacks each one's code safely. */
@NullMarked
package plyground.engine.grade.submission;

import org.jspecify.annotations.NullMarked;
