/** The Code view: write a plugin, save it, and see what it does. */
@NullMarked
package plyground.ui.code;

import org.jspecify.annotations.NullMarked;
