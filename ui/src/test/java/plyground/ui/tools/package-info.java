/** Programs that the build runs: they package the workbench, and take its picture. */
@NullMarked
package plyground.ui.tools;

import org.jspecify.annotations.NullMarked;
