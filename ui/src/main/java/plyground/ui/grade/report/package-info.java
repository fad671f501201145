/** The pages and files that grading leaves in a folder. They need no display. */
@NullMarked
package plyground.ui.grade.report;

import org.jspecify.annotations.NullMarked;
