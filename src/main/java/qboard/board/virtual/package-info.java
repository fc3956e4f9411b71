/**
 * A board in software, with faults that are modelled on its wiring. Diagnosis shares that model (Circuit, Fault and
 * Scan), which stays here because released signatures name it.
 */
@NullMarked
package qboard.board.virtual;

import org.jspecify.annotations.NullMarked;
