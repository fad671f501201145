/** The themes, with their colours and fonts. */
@NullMarked
package plyground.ui.theme;

import org.jspecify.annotations.NullMarked;
