/** The workbench's end of the pipes: workers, and the agents and games that stand in for what runs in them. */
@NullMarked
package plyground.engine.host.remote;

import org.jspecify.annotations.NullMarked;
