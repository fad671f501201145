/** Where the user's files live, and how they are read and written without loss. */
@NullMarked
package plyground.engine.files;

import org.jspecify.annotations.NullMarked;
