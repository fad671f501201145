/** The Train view: pick a model, see it learn, and watch it play. */
@NullMarked
package plyground.ui.train;

import org.jspecify.annotations.NullMarked;
