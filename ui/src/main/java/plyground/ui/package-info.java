/** The two faces of the engine: the workbench, with a package for each view, and the command line. */
@NullMarked
package plyground.ui;

import org.jspecify.annotations.NullMarked;
