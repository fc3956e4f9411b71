/** What a check found, and how it is laid out. */
@NullMarked
package qboard.diag.report;

import org.jspecify.annotations.NullMarked;
