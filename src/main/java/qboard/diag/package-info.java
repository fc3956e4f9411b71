/**
 * Finds what is wrong with a board, and names the part to repair. Each job has a folder; this one holds what the
 * command line calls, and the checklist that runs the jobs in turn.
 */
@NullMarked
package qboard.diag;

import org.jspecify.annotations.NullMarked;
