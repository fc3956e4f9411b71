package qboard.referee;

import qboard.text.Message;
import qboard.text.Words;

/**
 * How the link to another board keeps the game here in step with the one that both have agreed on.
 *
 * @param words the argument as players are told it, of which a trace keeps only the English
 */
public record PeerOrder(Verb verb, String argument, Message words) implements Request.FromPeer {
    public PeerOrder(Verb verb, String argument) {
        this(verb, argument, Message.verbatim(argument));
    }

    /** Each with its argument. */
    public enum Verb {
        /** {@code VARIANT CLOCK NAME}: offers a game. */
        CHALLENGE,
        /** {@code draw} or {@code takeback}; with nothing, no offer stands. */
        OFFER,
        /** {@code MOVE}: lights it, for the person here to make. */
        PROPOSE,
        /** {@code MOVE}: records it, and leads the pieces there. */
        ENTER,
        /** {@code CAPTURE}: this side is tossing for it. */
        TOSSING,
        /** {@code heads|tails CAPTURE SOURCE} */
        TOSS,
        /** {@code PLIES}: goes back to so many, and undoes any result. */
        BACK,
        /** {@code CAUSE RESULT} */
        END,
        /** {@code MS}: what the other side has left. */
        CLOCK,
        /** {@code WORDS}: what holds the game up; with nothing, all is well. */
        TROUBLE
    }

    static PeerOrder parse(String text) {
        return new PeerOrder(Words.choice(Verb.class, CommandText.verb(text)), CommandText.argument(text));
    }

    @Override
    public String toString() {
        return (Words.id(verb) + " " + argument).strip();
    }
}
