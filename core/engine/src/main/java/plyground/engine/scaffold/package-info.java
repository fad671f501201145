/** What a student starts from: the source of a first plugin, or a whole Maven project. */
@NullMarked
package plyground.engine.scaffold;

import org.jspecify.annotations.NullMarked;
