/** The program that a worker JVM runs. Outside code is loaded here and nowhere else. */
@NullMarked
package plyground.engine.host.worker;

import org.jspecify.annotations.NullMarked;
