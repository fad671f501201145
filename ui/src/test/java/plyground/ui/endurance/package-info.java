/** Long, random use of the real window, and measurements of how promptly it answers. */
@NullMarked
package plyground.ui.endurance;

import org.jspecify.annotations.NullMarked;
