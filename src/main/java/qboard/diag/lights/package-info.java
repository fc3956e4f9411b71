/** Finds faults of the chain of lights and its supply. */
@NullMarked
package qboard.diag.lights;

import org.jspecify.annotations.NullMarked;
