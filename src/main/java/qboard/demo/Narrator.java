package qboard.demo;

import java.util.Arrays;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** One line on what a move did. */
public final class Narrator {
    private Narrator() {}

    static Message attempt(GameState state, Move capture) {
        return Message.of(
                "story.attempt", Phrases.owned(state, capture.from()), Phrases.kind(state, state.victim(capture)));
    }

    static Message lastPly(Game game) {
        return Message.sentences(
                lastMove(game),
                game.ending()
                        .map(end -> end.message().closed())
                        .orElse(game.state().inCheck() ? Message.of("story.check") : Message.NONE));
    }

    /** Without the check or the result that it led to. The game must have begun. */
    public static Message lastMove(Game game) {
        GameState before = game.previous().state();
        Ply ply = game.lastPly().orElseThrow();
        return ply.attempted()
                .map(move -> before.uncertain() ? token(before, move, game.state()) : piece(before, ply, move))
                .orElseGet(() -> Message.of("story.forfeits", before.toMove().label()));
    }

    private static Message piece(GameState before, Ply ply, Move move) {
        Message mover = Phrases.owned(before, move.from());
        if (ply instanceof Ply.Teleported teleport) {
            return Message.of("story.teleports", mover, Squares.name(teleport.landing()));
        }
        if (ply instanceof Ply.Blocked) {
            return Message.of("story.blocked", mover);
        }
        Message deed = before.victim(move) == Squares.NONE
                ? Message.of("story.goes", mover, Squares.name(move.to()))
                : Message.of("story.captures", mover, Phrases.kind(before, before.victim(move)));
        Kind promotion = move.promotion();
        return Message.sentences(
                before.needsToss(move) ? Message.of("toss.heads") : Message.NONE,
                promotion == null ? deed.closed() : Message.of("story.promotes", deed, promotion.noun()));
    }

    private static Message token(GameState before, Move move, GameState after) {
        long settled = Arrays.stream(Squares.each(after.occupied() & ~Squares.bit(move.to())))
                .filter(other -> Integer.bitCount(after.identities(other)) == 1
                        && Integer.bitCount(before.identities(other)) > 1)
                .count();
        return Message.sentences(
                mover(before, move, after.identities(move.to())),
                settled == 0 ? Message.NONE : Message.of("story.settles", settled));
    }

    private static Message mover(GameState before, Move move, int kinds) {
        String square = Squares.name(move.to());
        boolean quiet = before.victim(move) == Squares.NONE;
        if (Integer.bitCount(kinds) == 1 && kinds == before.identities(move.from())) {
            Message known = Phrases.owned(before, move.from());
            return quiet
                    ? Message.of("story.goes", known, square).closed()
                    : Message.of("story.captures-on", known, square);
        }
        Message token = quiet ? Message.of("story.token", square) : Message.of("story.captor", square);
        return Integer.bitCount(kinds) == 1
                ? Message.of("story.must-be", token, Phrases.kinds(kinds))
                : Message.of("story.can-be", token, Phrases.kinds(kinds));
    }
}
