/**
 * The one format in which every strategy gives its reasons. Apart from the suppliers that put off work until someone
 * looks, it is plain data, so it crosses to another process.
 */
@NullMarked
package plyground.api.explain;

import org.jspecify.annotations.NullMarked;
