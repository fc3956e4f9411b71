package qboard.remote;

import java.util.Optional;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Toss;
import qboard.referee.Offer;
import qboard.referee.PeerOrder;
import qboard.referee.PeerOrder.Verb;
import qboard.referee.View;
import qboard.text.Words;
import qboard.variant.Ply;

/** What the game here must do next, to catch up with the ledger. */
record Following(Ledger ledger, Side own, View view) {
    Optional<PeerOrder> next() {
        Game agreed = ledger.game();
        Game shown = view.shown();
        Ending ending = view.record().ending();
        int common = shown.pliesInCommon(agreed);
        if (common < shown.length()) {
            return isOwnNewMove(common) ? Optional.empty() : order(Verb.BACK, common);
        } else if (ending != null) {
            // A result that was given here may have crossed one of theirs.
            return ledger.ending() == null || (ending.equals(ledger.ending()) && common == agreed.length())
                    ? clock(ledger.said(own.other()).finalTime())
                    : order(Verb.BACK, common);
        } else if (common < agreed.length()) {
            return catchUp(agreed.upTo(common + 1).lastPly().orElseThrow());
        } else if (ledger.owed() != null && view.owed() == null) {
            return toss(ledger.owed());
        } else if (ledger.ending() != null) {
            return order(Verb.END, ledger.ending().format());
        }
        Move attempt = ledger.attempt();
        if (attempt != null && shown.state().toMove() == own) {
            return view.remote().tossing() == null ? order(Verb.TOSSING, attempt) : Optional.empty();
        }
        return attempt != null
                ? propose(new Ply.Played(attempt))
                : clock(ledger.said(own.other())
                                .at(ledger.step(), Statement.Verb.CLOCK)
                                .filter(ms -> shown.state().toMove() == own))
                        .or(this::offer);
    }

    /** It will be in the ledger once it is sealed. */
    private boolean isOwnNewMove(int common) {
        return !ledger.isOver()
                && common == ledger.game().length()
                && view.shown().length() == common + 1
                && ledger.game().state().toMove() == own
                && ledger.attempt() == null;
    }

    private Optional<PeerOrder> catchUp(Ply ply) {
        Game shown = view.shown();
        Optional<Move> tossedFor = ply.attempted()
                .filter(move -> view.owed() == null && shown.state().needsToss(move));
        if (tossedFor.isPresent()) {
            return toss(tossedFor.get());
        }
        boolean toBeMade = shown.state().toMove() != own
                && ply.isChoice(view.owed())
                && shown.length() + 1 == ledger.game().length()
                && (ledger.ending() == null || ledger.ending().cause().byTheRules());
        return toBeMade ? propose(ply).or(this::offer) : order(Verb.ENTER, ply);
    }

    private Optional<PeerOrder> toss(Move capture) {
        Toss toss = Toss.find(ledger.tosses(), view.shown(), capture).orElseThrow();
        return order(Verb.TOSS, toss.side() + " " + capture + " " + toss.source());
    }

    private Optional<PeerOrder> propose(Ply ply) {
        return ply.equals(view.proposal()) ? Optional.empty() : order(Verb.PROPOSE, ply);
    }

    private Optional<PeerOrder> clock(Optional<String> theirs) {
        Clocks clocks = view.record().clocks();
        return theirs.filter(ms -> ms.matches("[0-9]{1,9}")
                        && clocks != null
                        && clocks.leftMs(own.other(), 0) != Long.parseLong(ms))
                .flatMap(ms -> order(Verb.CLOCK, ms));
    }

    private Optional<PeerOrder> offer() {
        Offer shown = view.remote().offer();
        Optional<Offer.Kind> theirs = ledger.offer(own.other());
        if (theirs.isPresent()) {
            return shown != null && shown.by() != own && shown.kind() == theirs.get()
                    ? Optional.empty()
                    : order(Verb.OFFER, Words.id(theirs.get()));
        }
        boolean stands = shown == null
                || (shown.by() == own
                        && !ledger.said(own.other())
                                .has(ledger.step(), Statement.Verb.DECLINE, Words.id(shown.kind())));
        return stands ? Optional.empty() : order(Verb.OFFER, "");
    }

    private static Optional<PeerOrder> order(Verb verb, Object argument) {
        return Optional.of(new PeerOrder(verb, argument.toString()));
    }
}
