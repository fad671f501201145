/** How a game offers a tuned search. The built-in searches take it wherever it applies. */
@NullMarked
package plyground.api.kernel;

import org.jspecify.annotations.NullMarked;
