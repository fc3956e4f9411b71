package qboard.referee;

import qboard.chess.Side;
import qboard.text.Message;

/** What one side of a remote game has put to the other. */
public record Offer(Kind kind, Side by, Message words, Answer answer) {
    /** What is offered. */
    public enum Kind {
        DRAW,
        TAKEBACK,
        /** Another board's challenge. */
        GAME
    }

    /** Only between boards does an answered offer stand, until the link has passed the answer on. */
    public enum Answer {
        NONE,
        ACCEPTED,
        DECLINED
    }

    static Offer of(Kind kind, Side by) {
        return new Offer(
                kind,
                by,
                kind == Kind.DRAW ? Message.of("offer.draw", by.label()) : Message.of("offer.takeback", by.label()),
                Answer.NONE);
    }

    Offer answered(boolean yes) {
        return new Offer(kind, by, words, yes ? Answer.ACCEPTED : Answer.DECLINED);
    }
}
