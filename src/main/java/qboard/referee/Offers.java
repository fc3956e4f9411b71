package qboard.referee;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.text.InputException;
import qboard.text.Message;

/** Between people who cannot see each other, a draw, a take-back or a game takes an offer and an answer. */
final class Offers {
    private final Match match;
    private @Nullable Offer offer;
    private Game madeIn;
    private int serial;
    private LongConsumer onChallenge = nowMs -> {};

    /** So that asking again and again cannot keep the lights from the game. */
    private final Set<Offer> declined = new HashSet<>();

    Offers(Match match) {
        this.match = match;
        this.madeIn = match.shown();
    }

    /** A challenge stands until it is answered, a draw until the other side has moved, and a take-back until either has. */
    @Nullable
    Offer standing() {
        if (offer == null || offer.kind() == Offer.Kind.GAME) {
            return offer;
        }
        Game game = match.shown();
        int plies = offer.kind() == Offer.Kind.DRAW && madeIn.state().toMove() == offer.by() ? 1 : 0;
        boolean live = match.ending() == null
                && match.seats().remote().isPresent()
                && match.record().serial() == serial;
        if (!live || !game.continues(madeIn) || game.length() > madeIn.length() + plies) {
            offer = null;
        }
        return offer;
    }

    /** One that the person at the board has yet to answer. */
    Optional<Offer> awaitingTheBoard() {
        return Optional.ofNullable(standing())
                .filter(open -> open.answer() == Offer.Answer.NONE
                        && (open.kind() == Offer.Kind.GAME
                                || match.seats().at(open.by()).isRemote()));
    }

    void challenge(Side by, Message words, LongConsumer begin) {
        offer = new Offer(Offer.Kind.GAME, by, words, Offer.Answer.NONE);
        onChallenge = begin;
    }

    /** An offer of a draw answers the other side's. */
    void make(Offer.Kind kind, Side by, long nowMs) {
        Offer standing = standing();
        if (standing != null && standing.kind() == Offer.Kind.DRAW && kind == standing.kind() && standing.by() != by) {
            answer(true, by, nowMs);
            return;
        }
        if (kind == Offer.Kind.TAKEBACK
                && match.shown().takenBack(by, match.owed() != null).isEmpty()) {
            throw InputException.of("refused.no-move");
        }
        if (madeIn == match.shown() && declined.contains(Offer.of(kind, by))) {
            throw InputException.of("refused.declined");
        }
        show(Offer.of(kind, by));
    }

    void show(@Nullable Offer next) {
        if (madeIn != match.shown()) {
            declined.clear();
        }
        offer = next;
        madeIn = match.shown();
        serial = match.record().serial();
    }

    /** With no side, it is the person at the board who answers. */
    void answer(boolean accepts, @Nullable Side side, long nowMs) {
        Offer standing = side == null ? awaitingTheBoard().orElse(null) : standing();
        if (standing == null || standing.by() == side || (side != null && standing.kind() == Offer.Kind.GAME)) {
            throw InputException.of("refused.no-offer");
        }
        if (standing.kind() == Offer.Kind.GAME && accepts) {
            offer = null;
            onChallenge.accept(nowMs);
        } else if (standing.kind() == Offer.Kind.GAME || match.linked()) {
            offer = standing.answered(accepts);
        } else {
            show(null);
            if (!accepts) {
                declined.add(standing);
            } else if (standing.kind() == Offer.Kind.DRAW) {
                match.end(Ending.draw(Ending.Cause.AGREEMENT), nowMs);
            } else {
                match.shown()
                        .takenBack(standing.by(), match.owed() != null)
                        .ifPresent(game -> match.agree(game, nowMs));
            }
        }
    }
}
