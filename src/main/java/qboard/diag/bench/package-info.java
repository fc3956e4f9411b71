/** The board under test, and whoever is at it. */
@NullMarked
package qboard.diag.bench;

import org.jspecify.annotations.NullMarked;
