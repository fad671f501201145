/** The installed plugins, and how a strategy is set up and asked for a move. */
@NullMarked
package plyground.engine.plugins;

import org.jspecify.annotations.NullMarked;
