package qboard.lights;

import static qboard.lights.Motion.BLINK;
import static qboard.lights.Motion.BREATHE;
import static qboard.lights.Motion.PULSE;
import static qboard.lights.Motion.STEADY;

/** Why a light is lit. Where two roles want one square, the earlier wins it. */
public enum Role {
    LINK_LOST(Hue.RED, BREATHE, 0.7, "A cross: the board and the service have lost each other"),
    MENU_CHOICE(Hue.WHITE, PULSE, 1, "The menu's selected entry"),
    MENU(Hue.BLUE, STEADY, 0.6, "Another entry of the menu"),
    MENU_PATH(Hue.GREEN, STEADY, 0.5, "A menu entry chosen on the way here"),
    WHITE_PIECE(Hue.WHITE, STEADY, 0.9, "White's pieces of this kind stand here"),
    BLACK_PIECE(Hue.BLUE, PULSE, 0.9, "Black's pieces of this kind stand here"),
    COUNTDOWN(Hue.AMBER, STEADY, 0.8, "Demo: a fuse round the edge; touch anything to play on"),
    STRAY(Hue.RED, BLINK, 1, "Nothing should stand here"),
    MISSING(Hue.AMBER, PULSE, 1, "Put the piece here"),
    SUGGESTED(Hue.GREEN, PULSE, 1, "Demo: try this piece, or this square"),
    TELEPORT_CHECK(Hue.AMBER, STEADY, 1, "Teleport here, with check"),
    TELEPORT(Hue.VIOLET, STEADY, 0.8, "Teleport here"),
    CAPTURE(Hue.RED, PULSE, 1, "The piece can capture here"),
    MOVE(Hue.MINT, STEADY, 0.6, "The piece can move here"),
    LINKED(Hue.WHITE, PULSE, 1, "Linked to the lifted piece"),
    INVALID(Hue.AMBER, BLINK, 1, "That piece cannot capture this one: put both back"),
    DECLARED(Hue.WHITE, PULSE, 1, "The attacker's square: press the button to toss"),
    PROPOSAL_FROM(Hue.CYAN, STEADY, 1, "The computer moves this piece"),
    PROPOSAL_TO(Hue.CYAN, PULSE, 1, "The computer's piece goes here"),
    COIN_FAILED(Hue.VIOLET, BLINK, 1, "In the centre: the coin gave no bit"),
    RIVAL(Hue.CYAN, BLINK, 0.9, "A question: a press confirms, or switches to the other move"),
    PROMOTION(Hue.WHITE, PULSE, 1, "The colour of the new piece: a press steps on"),
    LIFTED(Hue.WHITE, STEADY, 0.55, "The piece from here is in the air"),
    SPOTLIGHT(Hue.WHITE, STEADY, 1, "One identity everywhere: the brighter, the likelier"),
    WINNER(Hue.GREEN, BREATHE, 0.8, "The winner's pieces"),
    LOSER(Hue.RED, STEADY, 0.9, "The loser's king"),
    DRAWN(Hue.CYAN, BREATHE, 0.6, "All pieces: a draw"),
    CHECK(Hue.RED, BREATHE, 1, "A king in check"),
    LOW_TIME(Hue.AMBER, PULSE, 0.9, "In a side's corners: under 20 seconds left"),
    THINKING(Hue.CYAN, BREATHE, 0.7, "In a side's corners: the computer is thinking"),
    NOT_STORED(Hue.VIOLET, BREATHE, 0.7, "In all corners: the game is not being stored"),
    DEAD(Hue.VIOLET, STEADY, 0.35, "This square senses nothing, and is played around"),
    IDENTITY(Hue.WHITE, STEADY, 0.85, "What the piece is, or in turn what it can be"),
    OPEN(Hue.WHITE, STEADY, 0.3, "The piece can still be anything"),
    SHOWN_WHITE(Hue.WHITE, STEADY, 0.5, "Demo: a white piece of the computer's own game"),
    SHOWN_BLACK(Hue.AMBER, STEADY, 0.5, "Demo: a black piece of the computer's own game"),
    TURN(Hue.WHITE, STEADY, 0.45, "The side to move"),
    LAST_MOVE(Hue.BLUE, STEADY, 0.45, "The last move"),
    OFFER(Hue.WHITE, STEADY, 0.8, "Demo: a piece put here chooses the scene of this colour"),
    NEXT_OFFER(Hue.WHITE, PULSE, 1, "Demo: the scene that the button chooses"),
    WELL_DONE(Hue.GREEN, BREATHE, 0.45, "Demo: this is right, or done"),
    TEST_RED(Hue.RED, STEADY, 0.7, "Demo: the self-test's first colour"),
    TEST_GREEN(Hue.GREEN, STEADY, 0.7, "Demo: the self-test's second colour"),
    TEST_BLUE(Hue.BLUE, STEADY, 0.7, "Demo: the self-test's third colour"),
    HEADS(Hue.AMBER, STEADY, 1, "A ring: heads, the capture stands"),
    TAILS(Hue.VIOLET, STEADY, 1, "A ring: tails, the attacker teleports"),
    CHANGED(Hue.CYAN, STEADY, 1, "A flash: the last move was changed or taken back"),
    SETTLED(Hue.WHITE, STEADY, 1, "A strong flash: the move settled this piece"),
    NARROWED(Hue.WHITE, STEADY, 0.55, "A soft flash: the move narrowed this piece"),
    REFUSED(Hue.AMBER, STEADY, 0.45, "Round the edge: that press did nothing");

    private final Hue hue;
    private final Motion motion;
    private final double strength;
    private final String meaning;

    Role(Hue hue, Motion motion, double strength, String meaning) {
        this.hue = hue;
        this.motion = motion;
        this.strength = strength;
        this.meaning = meaning;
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
    public String meaning() {
        return meaning;
    }
}
