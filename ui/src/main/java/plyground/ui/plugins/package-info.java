/** The Plugins view and menu: what has loaded, what has not and why, and what is trusted. */
@NullMarked
package plyground.ui.plugins;

import org.jspecify.annotations.NullMarked;
