/** The window's frame: its menus, its views and what they share. It knows no view by name. */
@NullMarked
package plyground.ui.shell;

import org.jspecify.annotations.NullMarked;
