/** Other makers' boards, over USB: a small protocol for each, and one session for them all. */
@NullMarked
package qboard.board.bought;

import org.jspecify.annotations.NullMarked;
