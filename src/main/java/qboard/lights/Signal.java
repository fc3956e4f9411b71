package qboard.lights;

import org.jspecify.annotations.Nullable;
import qboard.text.Message;

/**
 * What a board with few lights can say, of which it says the first that applies. Mostly a steady light means that a
 * piece goes there, and a blinking one that the piece there goes.
 */
public enum Signal {
    LINK_LOST(Role.LINK_LOST, Role.LINK_LOST),
    MENU(Role.MENU_CHOICE, Role.MENU_CHOICE),
    GROUP(null, null),
    COUNTDOWN(Role.COUNTDOWN, Role.COUNTDOWN),
    COIN_FAILED(Role.COIN_FAILED, Role.COIN_FAILED),
    INVALID(Role.INVALID, Role.INVALID),
    QUESTION(Role.RIVAL, Role.RIVAL),
    MISPLACED(Role.MISSING, Role.STRAY),
    SPOTLIGHT(null, null),
    PUT_DOWN(Role.MISSING, Role.MISSING),
    SUGGESTED(Role.SUGGESTED, Role.SUGGESTED),
    TELEPORT(Role.TELEPORT, Role.TELEPORT_CHECK),
    PROPOSAL(Role.PROPOSAL_TO, Role.PROPOSAL_FROM),
    DECLARED(Role.DECLARED, Role.CAPTURE),
    LINKED(Role.LINKED, Role.LINKED),
    MOVES(Role.MOVE, Role.CAPTURE),
    PROMOTION(null, null),
    WON(Role.WINNER, Role.LOSER),
    DRAWN(Role.DRAWN, Role.DRAWN),
    REFUSED(Role.REFUSED, Role.REFUSED),
    CHECK(Role.LAST_MOVE, Role.CHECK),
    LOW_TIME(Role.LAST_MOVE, Role.LOW_TIME),
    OFFERS(Role.OFFER, Role.NEXT_OFFER),
    DONE(null, null),
    AT_REST(Role.LAST_MOVE, Role.LAST_MOVE),
    DARK(null, null);

    private final @Nullable Role steady;
    private final @Nullable Role blinking;

    /** The roles whose colours it has where there is colour; with none, each square keeps its own. */
    Signal(@Nullable Role steady, @Nullable Role blinking) {
        this.steady = steady;
        this.blinking = blinking;
    }

    @Nullable
    Role colour(boolean blinks) {
        return blinks ? blinking : steady;
    }

    /** For legends. */
    public Message label() {
        return Message.naming("signal", this);
    }
}
