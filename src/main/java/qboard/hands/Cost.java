package qboard.hands;

/**
 * The weights that decide between lines. A line pays for whatever it must call an accident, and for each ply that was
 * not made in the plain way; a plain ply is free. Only differences matter, so each reason names what it must outweigh.
 */
final class Cost {
    // Paid for as long as the board shows it.

    /** A piece is in the air. Above {@link #UNSEEN}, so that an exact line beats one with pieces missing. */
    static final int IN_THE_AIR = 10;

    /** A piece stands where none should. Above the odd ways of making a move that count without a press. */
    static final int STRAY = 15;

    /** The same beside the target of the last capture. Above {@link #TOUCH}: it may be the attacker, gone elsewhere. */
    static final int VICTIM_BESIDE = 9;

    // Paid for edges that no ply explains.

    /** A piece was lifted and put back. */
    static final int TOUCH = 6;

    /** A square blinked under its piece. Far above {@link #FAINT}: with an attacker up, a blink is a push. */
    static final int BLINK = 5;

    /** A piece stood on an empty square and left again. Rarer than a touch. */
    static final int VISIT = 8;

    /** The same on a moving piece's path, which is all but expected. */
    static final int SLIDE = 1;

    /** The same beside a capture's target, which is how victims leave. */
    static final int SHOVE = 4;

    // Paid once, by a ply.

    /** A capture that showed only as a blink. */
    static final int FAINT = 1;

    /** A landing that did not show. Two in a row must cost less than calling both squares {@link #DEAD}. */
    static final int UNSEEN = 7;

    /** An unseen capture where the piece had a more tempting one. Below {@link #ASK}. */
    static final int POORER_TARGET = 1;

    /** A landing that did not show, with the victim in the air, which names the target. */
    static final int VICTIM_UP = 5;

    /** A piece left a square that is not read. */
    static final int UNSEEN_LIFT = 4;

    /** Another target was touched first. Below {@link #ASK}: the first stands, and a press switches. */
    static final int SECOND_TARGET = 1;

    /** The same where the first is still in the air, or was announced: then even its blink is not outweighed. */
    static final int LATE_TARGET = 3;

    /** The victim had only just landed, and was then gone for longer: more like a piece that slid past. */
    static final int PASSING_VICTIM = 6;

    /** Each other square that was wrong when the ply was complete. Small, since early replies are common. */
    static final int BYSTANDER = 3;

    /** The same for a stray piece that was there before the ply began: players do not go on past a red square. */
    static final int LEFT_ASTRAY = 7;

    /** A reply so quick that the unseen capture before it is likelier an early lift, or a piece that fell. */
    static final int HASTY = 7;

    /** One of the mover's squares stayed empty. Above {@link #IN_THE_AIR}, which it ends, and below {@link #STRAY}. */
    static final int DEAD = 12;

    /** Paid back when that square is sensed again, which leaves about the price of a touch by a bystander. */
    static final int REVIVED = 3;

    /** Of a player's two pieces in the air, the one that was lifted first has landed. */
    static final int OLDER_LIFT = 1;

    /** All that speaks for a ply is a lift during the ply before. */
    static final int EARLY_LIFT = 7;

    /** The piece was lifted even before that of the ply before. */
    static final int LIFT_OUT_OF_TURN = 7;

    /** The piece landed before that of the ply before. */
    static final int OVERTAKES = 6;

    /** The whole ply came before the one that it answers had begun. Within a {@link #PRESS} of {@link #STRAY}. */
    static final int OUT_OF_TURN = 17;

    /** The landing came just before the lift, as in a slide, or with a new queen. */
    static final int OVERLAP = 4;

    /** The landing came well before the lift. More like a victim parked there, so above {@link #STRAY}. */
    static final int BACKWARDS = 24;

    // Between lines.

    /** The most that undoing the last ply costs. Below {@link #STRAY}, so that it is always open. */
    static final int UNDO = 12;

    /** Lines closer than this are put to the players. */
    static final int ASK = 6;

    /** What a press is worth as evidence for a move that waits for one. */
    static final int PRESS = 4;

    /** A press chose another line. Above {@link #ASK}, but later moves can still prove it wrong. */
    static final int OVERRULED = 10;

    /** A line this far behind is dropped. It outlasts two moves that it cannot explain. */
    static final int HOPELESS = 36;

    private Cost() {}
}
