package qboard.referee;

import qboard.text.Message;

/** What the players are being told. Each topic has a look on the lights. */
public record Prompt(Topic topic, Message message) {
    public Prompt(Topic topic, String text) {
        this(topic, Message.verbatim(text));
    }

    static Prompt of(Topic topic, Message... sentences) {
        return new Prompt(topic, Message.sentences(sentences));
    }

    Prompt followedBy(Message more) {
        return of(topic, message, more);
    }

    /** In English. */
    public String text() {
        return message.text();
    }
    /** From the most pressing to the least. */
    public enum Topic {
        LINK_LOST,
        MENU,
        SHOW_POSITION,
        TOSSING,
        COIN_FAILED,
        REFUSED,
        RESULT,
        MISPLACED,
        TELEPORT,
        PUT_DOWN,
        INVALID,
        DECLARED,
        COMPUTER,
        CONFIRM,
        SWITCH,
        PROMOTION,
        SPOTLIGHT,
        TURN,
        DEMO,
        WAITING
    }
}
