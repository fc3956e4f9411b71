package qboard.referee;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Seat;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.variant.Ply;

/** What the operator's commands do to the game. Whatever cannot be done is thrown as an {@link InputException}. */
final class Commands {
    private final Match match;
    private final Captures captures;
    private final Offers offers;
    private final ObjLongConsumer<Game> begin;

    Commands(Match match, Captures captures, Offers offers, ObjLongConsumer<Game> begin) {
        this.match = match;
        this.captures = captures;
        this.offers = offers;
        this.begin = begin;
    }

    /** Neither board can do these alone. */
    void requireFair(Request request) {
        boolean clocks = request instanceof Request.RestartClocks
                || request instanceof Request.PauseClocks
                || request instanceof Request.AddTime
                || (request instanceof Request.Change<?> change && change.setting() == Setting.CLOCK);
        boolean moves = request instanceof Request.EnterMove || request instanceof Request.Declare;
        if (clocks || request instanceof Request.EnterToss || request instanceof Request.SystemToss) {
            throw InputException.of("refused.linked");
        } else if (moves && match.tossing() != null) {
            throw InputException.of("refused.tossing");
        }
    }

    void carryOut(Request request, long nowMs) {
        if (request instanceof Request.Unreadable unreadable) {
            throw unreadable.refusal();
        } else if (request instanceof Request.Change<?> change) {
            change.check(match.settings());
            set(change.applyTo(match.settings()), nowMs);
        } else if (request instanceof Request.NewGame game) {
            Variant variant =
                    Objects.requireNonNullElse(game.variant(), match.shown().variant());
            begin.accept(Game.start(variant, game.fen()).play(game.moves()), nowMs);
        } else if (request instanceof Request.TakeBack) {
            takeBack(nowMs);
        } else if (request instanceof Request.Draw) {
            draw(nowMs);
        } else if (request instanceof Request.Answer answer) {
            offers.answer(answer.accepts(), null, nowMs);
        } else if (request instanceof Request.PauseClocks clocks) {
            live().clock().pause(clocks.paused());
        } else if (request instanceof Request.AddTime more) {
            live().clock().add(more.side(), 1000L * more.seconds(), nowMs);
        } else if (request instanceof PeerOrder) {
            throw InputException.of("refused.peer");
        } else if (request instanceof Request.Resign resign) {
            resign(Optional.ofNullable(resign.side()), nowMs);
        } else if (request instanceof Request.EnterMove entered) {
            enterMove(entered.move(), nowMs);
        } else if (request instanceof Request.Declare declare) {
            live();
            captures.declare(declare.declaration(), false, nowMs);
        } else if (request instanceof Request.EnterToss toss) {
            untossed(nowMs).ifPresent(capture -> captures.enter(capture, toss.heads(), nowMs));
        } else if (request instanceof Request.SystemToss) {
            untossed(nowMs).ifPresent(capture -> captures.askForBit(capture, true));
        } else if (request instanceof Request.Name name) {
            match.name(name.side(), name.name());
        } else if (request instanceof Request.RestartClocks clocks) {
            live().configure(match.settings().with(Setting.CLOCK, clocks.control()), nowMs);
            match.restartClocks();
        } else {
            throw new IllegalArgumentException("a host is given the edges of " + request + ", not the command");
        }
    }

    private Match live() {
        if (match.ending() != null) {
            throw InputException.of("refused.over");
        }
        return match;
    }

    private void takeBack(long nowMs) {
        if (match.linked() && match.ending() == null) {
            offers.make(
                    Offer.Kind.TAKEBACK, match.seats().remote().orElseThrow().other(), nowMs);
        } else {
            match.takeBack(nowMs);
        }
    }

    void draw(long nowMs) {
        live().seats()
                .remote()
                .ifPresentOrElse(
                        side -> offers.make(Offer.Kind.DRAW, side.other(), nowMs),
                        () -> match.end(Ending.draw(Ending.Cause.AGREEMENT), nowMs));
    }

    /** The side to move, unless one is named or that is the computer's. */
    void resign(Optional<Side> named, long nowMs) {
        Side toMove = live().shown().state().toMove();
        Side loser = named.orElse(match.computersTurn() ? toMove.other() : toMove);
        if (match.seats().at(loser).equals(Seat.BOARD)) {
            throw InputException.of("refused.resign-for", loser.label());
        }
        match.end(new Ending(Ending.Cause.RESIGNATION, loser.other()), nowMs);
    }

    private void enterMove(String text, long nowMs) {
        Game game = live().shown();
        Optional<Move> promotion = match.hands().promotionOpen() && !match.sealed()
                ? TypedMove.lastPromotion(game, text)
                : Optional.empty();
        if (promotion.isPresent()) {
            match.hands().promoteTo(promotion.get());
            return;
        }
        Game after = TypedMove.play(game, match.owed(), text);
        Ply ply = after.lastPly().orElseThrow();
        if (match.computersTurn() && !ply.equals(match.proposals().ply())) {
            throw InputException.of("refused.computers-turn");
        }
        match.requireChoice(ply);
        if (ply instanceof Ply.Played played && match.shown().state().needsToss(played.move())) {
            captures.speak(played.move(), nowMs);
        } else {
            match.jumpTo(after, nowMs);
        }
    }

    /** The declared capture, unless it was tossed for before: then that toss is shown again. */
    private Optional<Move> untossed(long nowMs) {
        Move capture = captures.declaredAt(nowMs);
        if (capture == null) {
            throw InputException.of("refused.undeclared");
        }
        return captures.recall(capture, nowMs) ? Optional.empty() : Optional.of(capture);
    }

    private void set(Settings changed, long nowMs) {
        if (changed.get(Setting.COIN) != match.settings().get(Setting.COIN)) {
            captures.forgetFailure();
        }
        match.configure(changed, nowMs);
    }
}
