/** How a game describes its picture. A game never paints: the workbench turns its scenes into Swing, SVG and words. */
@NullMarked
package plyground.api.scene;

import org.jspecify.annotations.NullMarked;
