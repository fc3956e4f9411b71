package qboard.referee;

/** What the players are being told. Each topic has a look on the lights. */
public record Prompt(Topic topic, String text) {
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
        DEMO
    }
}
