/** Loads plugins from outside the product, and runs them where they can do no harm. */
@NullMarked
package plyground.engine.host;

import org.jspecify.annotations.NullMarked;
