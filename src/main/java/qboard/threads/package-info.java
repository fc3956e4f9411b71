/** Threads for work in the background. */
@NullMarked
package qboard.threads;

import org.jspecify.annotations.NullMarked;
