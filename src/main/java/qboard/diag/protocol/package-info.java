/** Holds somebody's own firmware to the serial protocol. */
@NullMarked
package qboard.diag.protocol;

import org.jspecify.annotations.NullMarked;
