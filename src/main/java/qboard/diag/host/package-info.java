/** What the computer's own files say about a device. */
@NullMarked
package qboard.diag.host;

import org.jspecify.annotations.NullMarked;
