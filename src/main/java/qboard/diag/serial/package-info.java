/** Judges the link to a board that speaks the serial protocol. */
@NullMarked
package qboard.diag.serial;

import org.jspecify.annotations.NullMarked;
