/** Finds the faulty reed, magnet, diode or wire. */
@NullMarked
package qboard.diag.sensors;

import org.jspecify.annotations.NullMarked;
