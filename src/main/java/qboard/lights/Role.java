package qboard.lights;

import static qboard.lights.Motion.BLINK;
import static qboard.lights.Motion.BREATHE;
import static qboard.lights.Motion.HOP_FROM;
import static qboard.lights.Motion.HOP_TO;
import static qboard.lights.Motion.PULSE;
import static qboard.lights.Motion.STEADY;

import qboard.game.Clocks;
import qboard.text.Message;

/** Why a light is lit. Where two roles want one square, the earlier wins it. */
public enum Role {
    LINK_LOST(Hue.RED, BREATHE, 0.7),
    MENU_CHOICE(Hue.WHITE, PULSE, 1),
    MENU(Hue.AMBER, STEADY, 0.5),
    MENU_PATH(Hue.GREEN, STEADY, 0.5),
    WHITE_PIECE(Hue.WHITE, STEADY, 0.9),
    BLACK_PIECE(Hue.BLUE, PULSE, 0.9),
    COUNTDOWN(Hue.AMBER, STEADY, 0.8),
    STRAY(Hue.RED, BLINK, 1),
    MISSING(Hue.GREEN, BLINK, 1),
    SUGGESTED(Hue.GREEN, PULSE, 1),
    TELEPORT_CHECK(Hue.PINK, STEADY, 1),
    TELEPORT(Hue.VIOLET, STEADY, 0.8),
    CAPTURE(Hue.RED, PULSE, 1),
    MOVE(Hue.GREEN, STEADY, 0.7),
    LINKED(Hue.WHITE, STEADY, 1),
    INVALID(Hue.RED, BLINK, 1),
    DECLARED(Hue.WHITE, PULSE, 1),
    PROPOSAL_FROM(Hue.BLUE, HOP_FROM, 1),
    PROPOSAL_TO(Hue.BLUE, HOP_TO, 1),
    COIN_FAILED(Hue.AMBER, BLINK, 1),
    RIVAL(Hue.AMBER, BLINK, 1),
    PROMOTION(Hue.WHITE, PULSE, 1),
    LIFTED(Hue.WHITE, STEADY, 0.4),
    SPOTLIGHT(Hue.WHITE, STEADY, 1),
    WINNER(Hue.GREEN, BREATHE, 0.8),
    LOSER(Hue.RED, STEADY, 0.9),
    DRAWN(Hue.WHITE, BREATHE, 0.7),
    CHECK(Hue.RED, BREATHE, 1),
    LOW_TIME(Hue.AMBER, PULSE, 1),
    THINKING(Hue.BLUE, BREATHE, 1),
    NOT_STORED(Hue.AMBER, BREATHE, 1),
    DEAD(Hue.WHITE, BREATHE, 0.45),
    IDENTITY(Hue.WHITE, STEADY, 0.85),
    OPEN(Hue.WHITE, STEADY, 0.3),
    SHOWN_WHITE(Hue.WHITE, STEADY, 0.5),
    SHOWN_BLACK(Hue.AMBER, STEADY, 0.5),
    TURN(Hue.WHITE, STEADY, 0.45),
    LAST_MOVE(Hue.BLUE, STEADY, 0.45),
    OFFER(Hue.WHITE, STEADY, 0.8),
    NEXT_OFFER(Hue.WHITE, PULSE, 1),
    WELL_DONE(Hue.GREEN, BREATHE, 0.7),
    TEST_RED(Hue.RED, STEADY, 0.7),
    TEST_GREEN(Hue.GREEN, STEADY, 0.7),
    TEST_BLUE(Hue.BLUE, STEADY, 0.7),
    HEADS(Hue.GREEN, STEADY, 1),
    TAILS(Hue.VIOLET, STEADY, 1),
    CHANGED(Hue.BLUE, STEADY, 1),
    SETTLED(Hue.WHITE, STEADY, 1),
    NARROWED(Hue.WHITE, STEADY, 0.55),
    REFUSED(Hue.AMBER, STEADY, 0.7);

    /** Where the reference lists a role. */
    public enum Group {
        PLAY,
        TOSS,
        TOKENS,
        TROUBLE,
        MENU,
        DEMO
    }

    private final Hue hue;
    private final Motion motion;
    private final double strength;

    Role(Hue hue, Motion motion, double strength) {
        this.hue = hue;
        this.motion = motion;
        this.strength = strength;
    }

    Hue hue() {
        return hue;
    }

    /** Among identities a colour must not pass for one of theirs, so only a red or an amber that moves keeps its hue. */
    Hue hueAmongIdentities() {
        return (hue == Hue.RED || hue == Hue.AMBER) && motion != STEADY ? hue : Hue.WHITE;
    }

    /** Whether a kind's colour takes turns with the role's own, and does not replace it. */
    boolean alternates() {
        return this == CAPTURE || this == PROMOTION;
    }

    public double strength() {
        return strength;
    }

    public Motion motion() {
        return motion;
    }

    public Group group() {
        return switch (this) {
            case DECLARED, INVALID, HEADS, TAILS, TELEPORT, TELEPORT_CHECK, COIN_FAILED -> Group.TOSS;
            case IDENTITY, OPEN, LINKED, SPOTLIGHT, SETTLED, NARROWED -> Group.TOKENS;
            case STRAY, MISSING, RIVAL, REFUSED, LOW_TIME, DEAD, NOT_STORED, LINK_LOST -> Group.TROUBLE;
            case MENU_CHOICE, MENU, MENU_PATH, WHITE_PIECE, BLACK_PIECE -> Group.MENU;
            case COUNTDOWN, SHOWN_WHITE, SHOWN_BLACK, OFFER, NEXT_OFFER, WELL_DONE, TEST_RED, TEST_GREEN, TEST_BLUE ->
                Group.DEMO;
            default -> Group.PLAY;
        };
    }

    /** For legends. */
    public Message label() {
        return this == LOW_TIME ? Message.naming("role", this, Clocks.LOW_MS / 1000) : Message.naming("role", this);
    }

    public String meaning() {
        return label().text();
    }
}
