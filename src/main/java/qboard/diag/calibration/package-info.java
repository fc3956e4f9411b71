/** Learns how a board is wired, and saves that. */
@NullMarked
package qboard.diag.calibration;

import org.jspecify.annotations.NullMarked;
