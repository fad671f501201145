/** Questions about one position: what if the depth, the weights or the strategy were different? */
@NullMarked
package plyground.engine.whatif;

import org.jspecify.annotations.NullMarked;
