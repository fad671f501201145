/** What the workbench and a worker say to each other, and how it is written on their pipes. */
@NullMarked
package plyground.engine.host.wire;

import org.jspecify.annotations.NullMarked;
