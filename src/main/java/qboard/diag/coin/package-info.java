/** Judges raw random bits. */
@NullMarked
package qboard.diag.coin;

import org.jspecify.annotations.NullMarked;
