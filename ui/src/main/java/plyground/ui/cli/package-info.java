/** The command line: thin commands over the same engine calls that the window makes. */
@NullMarked
package plyground.ui.cli;

import org.jspecify.annotations.NullMarked;
