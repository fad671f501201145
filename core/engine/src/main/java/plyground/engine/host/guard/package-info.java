/** Reads class files, and refuses those that ask for more than the allow-list gives. */
@NullMarked
package plyground.engine.host.guard;

import org.jspecify.annotations.NullMarked;
