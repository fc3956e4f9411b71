/** Puts a service together from its features. */
@NullMarked
package qboard.app;

import org.jspecify.annotations.NullMarked;
