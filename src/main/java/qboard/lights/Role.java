package qboard.lights;

import static qboard.lights.Motion.BLINK;
import static qboard.lights.Motion.BREATHE;
import static qboard.lights.Motion.PULSE;
import static qboard.lights.Motion.STEADY;

import qboard.game.Clocks;
import qboard.text.Message;

/** Why a light is lit. Where two roles want one square, the earlier wins it. */
public enum Role {
    LINK_LOST(Hue.RED, BREATHE, 0.7),
    MENU_CHOICE(Hue.WHITE, PULSE, 1),
    MENU(Hue.BLUE, STEADY, 0.6),
    MENU_PATH(Hue.GREEN, STEADY, 0.5),
    WHITE_PIECE(Hue.WHITE, STEADY, 0.9),
    BLACK_PIECE(Hue.BLUE, PULSE, 0.9),
    COUNTDOWN(Hue.AMBER, STEADY, 0.8),
    STRAY(Hue.RED, BLINK, 1),
    MISSING(Hue.AMBER, PULSE, 1),
    SUGGESTED(Hue.GREEN, PULSE, 1),
    TELEPORT_CHECK(Hue.AMBER, STEADY, 1),
    TELEPORT(Hue.VIOLET, STEADY, 0.8),
    CAPTURE(Hue.RED, PULSE, 1),
    MOVE(Hue.MINT, STEADY, 0.6),
    LINKED(Hue.WHITE, PULSE, 1),
    INVALID(Hue.AMBER, BLINK, 1),
    DECLARED(Hue.WHITE, PULSE, 1),
    PROPOSAL_FROM(Hue.CYAN, STEADY, 1),
    PROPOSAL_TO(Hue.CYAN, PULSE, 1),
    COIN_FAILED(Hue.VIOLET, BLINK, 1),
    RIVAL(Hue.CYAN, BLINK, 0.9),
    PROMOTION(Hue.WHITE, PULSE, 1),
    LIFTED(Hue.WHITE, STEADY, 0.55),
    SPOTLIGHT(Hue.WHITE, STEADY, 1),
    WINNER(Hue.GREEN, BREATHE, 0.8),
    LOSER(Hue.RED, STEADY, 0.9),
    DRAWN(Hue.CYAN, BREATHE, 0.6),
    CHECK(Hue.RED, BREATHE, 1),
    LOW_TIME(Hue.AMBER, PULSE, 0.9),
    THINKING(Hue.CYAN, BREATHE, 0.7),
    NOT_STORED(Hue.VIOLET, BREATHE, 0.7),
    DEAD(Hue.VIOLET, STEADY, 0.35),
    IDENTITY(Hue.WHITE, STEADY, 0.85),
    OPEN(Hue.WHITE, STEADY, 0.3),
    SHOWN_WHITE(Hue.WHITE, STEADY, 0.5),
    SHOWN_BLACK(Hue.AMBER, STEADY, 0.5),
    TURN(Hue.WHITE, STEADY, 0.45),
    LAST_MOVE(Hue.BLUE, STEADY, 0.45),
    OFFER(Hue.WHITE, STEADY, 0.8),
    NEXT_OFFER(Hue.WHITE, PULSE, 1),
    WELL_DONE(Hue.GREEN, BREATHE, 0.45),
    TEST_RED(Hue.RED, STEADY, 0.7),
    TEST_GREEN(Hue.GREEN, STEADY, 0.7),
    TEST_BLUE(Hue.BLUE, STEADY, 0.7),
    HEADS(Hue.AMBER, STEADY, 1),
    TAILS(Hue.VIOLET, STEADY, 1),
    CHANGED(Hue.CYAN, STEADY, 1),
    SETTLED(Hue.WHITE, STEADY, 1),
    NARROWED(Hue.WHITE, STEADY, 0.55),
    REFUSED(Hue.AMBER, STEADY, 0.45);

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

    public double strength() {
        return strength;
    }

    public Motion motion() {
        return motion;
    }

    /** For legends. */
    public Message label() {
        return this == LOW_TIME ? Message.naming("role", this, Clocks.LOW_MS / 1000) : Message.naming("role", this);
    }

    public String meaning() {
        return label().text();
    }
}
