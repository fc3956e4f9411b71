/** Finds drivers, move sources, modes and settings. */
@NullMarked
package qboard.registry;

import org.jspecify.annotations.NullMarked;
