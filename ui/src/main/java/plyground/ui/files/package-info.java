/** The File menu: opening, saving, recent files, and recovery after a crash. */
@NullMarked
package plyground.ui.files;

import org.jspecify.annotations.NullMarked;
