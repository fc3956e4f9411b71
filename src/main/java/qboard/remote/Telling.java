package qboard.remote;

import java.util.Optional;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.referee.Offer;
import qboard.referee.View;
import qboard.remote.Statement.Verb;
import qboard.text.Words;

/** What this board must say next, for what has happened on it. A toss's shares are not among these. */
record Telling(Ledger ledger, Side own, View view) {
    Optional<Statement> next() {
        return ledger.isOver()
                ? finalTime()
                : offer().or(this::move).or(this::result).or(this::clock);
    }

    /** The other board could only guess it. */
    private Optional<Statement> finalTime() {
        Clocks clocks = view.record().clocks();
        Ending ending = view.record().ending();
        Said said = ledger.said(own);
        return clocks != null
                        && ending != null
                        && ending.equals(ledger.ending())
                        && said.finalTime().isEmpty()
                ? Optional.of(new Statement(said.latestStep(), Verb.TIME, String.valueOf(clocks.leftMs(own, 0))))
                : Optional.empty();
    }

    /** An offer of a draw is made again at each step for as long as it stands here. */
    private Optional<Statement> offer() {
        Offer offer = view.remote().offer();
        if (offer == null || offer.kind() == Offer.Kind.GAME) {
            return Optional.empty();
        }
        String kind = Words.id(offer.kind());
        if (offer.by() == own) {
            return once(Verb.OFFER, kind)
                    .filter(statement ->
                            offer.kind() == Offer.Kind.DRAW || view.shown().sameMovesAs(ledger.game()));
        }
        return offer.answer() != Offer.Answer.NONE && ledger.offer(own.other()).equals(Optional.of(offer.kind()))
                ? once(offer.answer() == Offer.Answer.ACCEPTED ? Verb.ACCEPT : Verb.DECLINE, kind)
                : Optional.empty();
    }

    private Optional<Statement> move() {
        Game agreed = ledger.game();
        Game shown = view.shown();
        Move tossing = view.remote().tossing();
        if (agreed.state().toMove() != own
                || ledger.attempt() != null
                || !view.remote().sealed()
                || !shown.continues(agreed)) {
            return Optional.empty();
        } else if (shown.length() > agreed.length()) {
            return once(
                    Verb.MOVE,
                    shown.upTo(agreed.length() + 1).lastPly().orElseThrow().toString());
        }
        // With a teleport owed, the toss has been made and has yet to be shown here.
        return tossing == null || ledger.owed() != null ? Optional.empty() : once(Verb.MOVE, tossing.toString());
    }

    private Optional<Statement> result() {
        Ending ending = view.record().ending();
        return ending == null
                        || ending.cause().byTheRules()
                        || ending.cause() == Ending.Cause.AGREEMENT
                        || ending.winner() == own
                ? Optional.empty()
                : once(ending.cause() == Ending.Cause.TIME ? Verb.FLAG : Verb.RESIGN, "");
    }

    private Optional<Statement> clock() {
        Clocks clocks = view.record().clocks();
        return clocks != null
                        && view.shown().length() > 0
                        && view.shown().sameMovesAs(ledger.game())
                        && view.shown().state().toMove() != own
                        && ledger.said(own).at(ledger.step(), Verb.CLOCK).isEmpty()
                ? once(Verb.CLOCK, String.valueOf(clocks.leftMs(own, 0)))
                : Optional.empty();
    }

    private Optional<Statement> once(Verb verb, String text) {
        return ledger.said(own).has(ledger.step(), verb, text)
                ? Optional.empty()
                : Optional.of(new Statement(ledger.step(), verb, text));
    }
}
