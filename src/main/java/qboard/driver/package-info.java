/** The boards that qboard can run: what each has, and how to open it. */
@NullMarked
package qboard.driver;

import org.jspecify.annotations.NullMarked;
