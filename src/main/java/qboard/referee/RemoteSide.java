package qboard.referee;

import java.util.Optional;
import java.util.function.ObjLongConsumer;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Names;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.game.Variant;
import qboard.hands.Gesture;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** What the commands of a guest mean, and those of the link to another board. */
final class RemoteSide {
    private final Match match;
    private final Captures captures;
    private final Offers offers;
    private final ObjLongConsumer<Game> begin;
    private Message trouble = Message.NONE;

    RemoteSide(Match match, Captures captures, Offers offers, ObjLongConsumer<Game> begin) {
        this.match = match;
        this.captures = captures;
        this.offers = offers;
        this.begin = begin;
    }

    View.Remote view() {
        return new View.Remote(offers.standing(), match.sealed(), match.tossing(), troubled() ? trouble : Message.NONE);
    }

    /** Whether something holds up a game against another board. */
    boolean troubled() {
        return match.linked() && match.ending() == null && !trouble.equals(Message.NONE);
    }

    void take(Side side, Request request, long nowMs) {
        if (request instanceof Request.Unreadable unreadable) {
            throw unreadable.refusal();
        } else if (request instanceof PeerOrder order) {
            fromPeer(side, order, nowMs);
        } else if (!match.seats().at(side).equals(Seat.GUEST)) {
            throw InputException.of("refused.sender", side.label());
        } else if (match.ending() != null) {
            throw InputException.of("refused.over");
        } else {
            fromGuest(side, request, nowMs);
        }
    }

    private void fromGuest(Side side, Request request, long nowMs) {
        if (request instanceof Request.EnterMove entered) {
            requireTurn(side);
            Ply ply = TypedMove.play(match.shown(), match.owed(), entered.move())
                    .lastPly()
                    .orElseThrow();
            match.requireChoice(ply);
            match.proposals().take(ply.toString(), nowMs);
        } else if (request instanceof Request.Declare declare) {
            requireTurn(side);
            captures.declare(declare.declaration(), true, nowMs);
        } else if (request instanceof Request.Press) {
            Move capture = match.computersTurn() ? captures.declared(Gesture.NOTHING) : null;
            if (capture == null) {
                throw InputException.of("refused.undeclared");
            } else if (!captures.toss(capture, nowMs)) {
                throw InputException.of("refused.real-coin");
            }
        } else if (request instanceof Request.Draw || request instanceof Request.TakeBack) {
            offers.make(request instanceof Request.Draw ? Offer.Kind.DRAW : Offer.Kind.TAKEBACK, side, nowMs);
        } else if (request instanceof Request.Answer answer) {
            offers.answer(answer.accepts(), side, nowMs);
        } else if (request instanceof Request.Resign resign && resign.side() != side.other()) {
            match.end(new Ending(Ending.Cause.RESIGNATION, side.other()), nowMs);
        } else {
            throw InputException.of("refused.sender", side.label());
        }
    }

    private void requireTurn(Side side) {
        if (!match.computersTurn()) {
            throw InputException.of("refused.not-your-turn", side.other().label());
        } else if (match.proposals().ply() != null) {
            throw InputException.of("refused.move-sent");
        }
    }

    private void fromPeer(Side side, PeerOrder order, long nowMs) {
        String argument = order.argument();
        if (order.verb() != PeerOrder.Verb.CHALLENGE
                && !order.equals(new PeerOrder(PeerOrder.Verb.OFFER, ""))
                && !match.seats().at(side).equals(Seat.BOARD)) {
            throw InputException.of("refused.sender", side.label());
        }
        switch (order.verb()) {
            case CHALLENGE -> challenge(side, argument);
            case OFFER ->
                offers.show(argument.isEmpty() ? null : Offer.of(Words.choice(Offer.Kind.class, argument), side));
            case PROPOSE -> match.proposals().take(argument, nowMs);
            case ENTER -> match.agree(match.shown().playOne(argument), nowMs);
            case TOSSING -> match.awaitToss(capture(argument));
            case TOSS -> {
                String rest = CommandText.argument(argument);
                captures.enter(
                        capture(CommandText.verb(rest)),
                        CommandText.verb(argument).equals("heads"),
                        CommandText.argument(rest),
                        nowMs);
            }
            case BACK -> match.agree(match.shown().upTo((int) number(argument)), nowMs);
            case END -> match.end(Ending.parse(argument), nowMs);
            case CLOCK -> match.clock().set(side, number(argument), nowMs);
            case TROUBLE -> trouble = order.words();
        }
    }

    private void challenge(Side side, String terms) {
        Variant variant = Variant.parse(CommandText.verb(terms));
        String rest = CommandText.argument(terms);
        Optional<TimeControl> clock = Setting.CLOCK.parse(CommandText.verb(rest));
        String name = Names.NONE.with(side, CommandText.argument(rest)).of(side);
        Message words = Message.sentences(
                Message.of(
                        "offer.game",
                        name.isEmpty() ? Message.of("offer.another-board") : name,
                        variant.label(),
                        side.other().label()),
                clock.map(control -> Message.of("offer.clock", control.toString()))
                        .orElse(Message.NONE));
        offers.challenge(side, words, nowMs -> {
            begin.accept(Game.start(variant), nowMs);
            match.configure(
                    match.settings()
                            .with(Setting.SEATS, Seats.opponent(side, Seat.BOARD))
                            .with(Setting.CLOCK, clock),
                    nowMs);
            match.name(side, name);
            trouble = Message.NONE;
        });
    }

    /** A failed capture is written without its promotion. */
    private Move capture(String text) {
        GameState state = match.shown().state();
        return state.legalMoves().stream()
                .filter(move -> state.needsToss(move) && move.toString().startsWith(text))
                .findFirst()
                .orElseThrow(() -> InputException.of("move.no-capture"));
    }

    private static long number(String text) {
        if (!text.matches("[0-9]{1,9}")) {
            throw InputException.of("value.example", Words.quoted("12"));
        }
        return Long.parseLong(text);
    }
}
