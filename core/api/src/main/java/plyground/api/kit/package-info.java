/** Tests that any game must pass. Start with {@link plyground.api.kit.GameKit}. */
@NullMarked
package plyground.api.kit;

import org.jspecify.annotations.NullMarked;
