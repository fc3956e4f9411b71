/** Many boards on one page: what a board tells the broker, and the wall that listens. docs/broker.md has the topics. */
@NullMarked
package qboard.wall;

import org.jspecify.annotations.NullMarked;
