/** Support for tests that drive the real window. */
@NullMarked
package plyground.ui.testing;

import org.jspecify.annotations.NullMarked;
