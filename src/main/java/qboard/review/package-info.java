/** Goes through a stored game to say what each choice cost and each toss gave, and keeps what it finds. */
@NullMarked
package qboard.review;

import org.jspecify.annotations.NullMarked;
