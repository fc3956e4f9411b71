/** Judges a Raspberry Pi: its device files, supply and buses. */
@NullMarked
package qboard.diag.pi;

import org.jspecify.annotations.NullMarked;
