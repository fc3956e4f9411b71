/** Looks after a board while it runs: tests, wear, the configuration, pairing and power. */
@NullMarked
package qboard.setup;

import org.jspecify.annotations.NullMarked;
