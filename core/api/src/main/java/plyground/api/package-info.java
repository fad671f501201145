/**
 * What every plugin is written against. Start with {@link plyground.api.Strategy}, {@link plyground.api.Heuristic} or
 * {@link plyground.api.Game}.
 */
@NullMarked
package plyground.api;

import org.jspecify.annotations.NullMarked;
