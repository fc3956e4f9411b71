package qboard.variant.entanglement;

import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.Message;
import qboard.variant.entanglement.Attackers.Token;

/**
 * Why a piece cannot be of some kind.
 *
 * @param ply the number of plies played when the identity went; 0 if it never had it
 */
public record Reason(Cause cause, int ply, Message message) {
    /** The simplest thing that rules the identity out. */
    public enum Cause {
        START,
        MOVE,
        PROMOTION,
        ARMY,
        CHECK
    }

    public Reason(Cause cause, int ply, String text) {
        this(cause, ply, Message.verbatim(text));
    }

    public String text() {
        return message.text();
    }

    /** The kind must not be among the identities of the piece on that square. */
    public static Reason why(EntangledState now, int square, Kind kind) {
        Side side = now.placement.sideOn(square);
        int piece = now.placement.pieceOn(square);
        EntangledState state = now;
        for (; state.origin != null; state = state.origin.before()) {
            EntangledState before = state.origin.before();
            if (kind.in(before.identities(before.placement.squareOf(side, piece)))) {
                return lostBy(state.origin, state, new Token(side, piece), kind, now.placement);
            }
        }
        return new Reason(Cause.START, 0, Message.of("reason.start", kind.noun()));
    }

    private static Reason lostBy(
            EntangledState.Origin step, EntangledState after, Token token, Kind kind, Placement now) {
        Side side = token.side();
        int piece = token.piece();
        EntangledState before = step.before();
        Move move = step.move();
        int ply = 2 * (after.moveNumber() - 1) + after.toMove().ordinal();
        String named = before.moveNumber() + (before.toMove() == Side.WHITE ? ". " : "... ") + move;

        if (move.from() == before.placement.squareOf(side, piece)) {
            if (!kind.in(before.placement.kindsFitting(move))) {
                return new Reason(Cause.MOVE, ply, Message.of("reason.move", named, kind.noun()));
            }
            if (kind == Kind.PAWN && Squares.has(side.rank(7), move.to())) {
                return new Reason(Cause.PROMOTION, ply, Message.of("reason.promotion", named));
            }
        }
        if (!kind.in(byMovesAlone(after, side).viable().kindsOf(piece, after.placement.promoted(side)))) {
            return new Reason(Cause.ARMY, ply, Message.of("reason.army", named, side.label(), kind.noun()));
        }
        return new Reason(Cause.CHECK, ply, check(attackers(after, token, kind), token, kind, named, now));
    }

    /** The tokens whose attacks rule the kind out, of the worlds that the moves alone would leave. */
    private static List<Token> attackers(EntangledState state, Token token, Kind kind) {
        int square = state.placement.squareOf(token.side(), token.piece());
        Worlds supposed = Worlds.of(Histories.ALL).without(token.side(), state.placement.otherThan(kind.bit(), square));
        for (Side side : Side.values()) {
            supposed = supposed.without(side, Histories.ALL.without(byMovesAlone(state, side)));
        }
        return new Attackers(state).ending(supposed, token);
    }

    private static Message check(List<Token> attackers, Token token, Kind kind, String move, Placement now) {
        if (attackers.equals(List.of(token))) {
            return Message.of("reason.attacking", move, kind.noun());
        }
        Message named = Message.or(
                Links.few(attackers.stream().map(each -> name(each, now)).toList()));
        return kind == Kind.KING && attackers.stream().noneMatch(each -> each.side() == token.side())
                ? Message.of("reason.attacked", move, named)
                : Message.of("reason.check", move, kind.noun(), named);
    }

    private static Message name(Token token, Placement now) {
        String square = Squares.name(now.squareOf(token.side(), token.piece()));
        boolean stands = (now.piecesOn(now.squares(token.side())) >> token.piece() & 1) != 0;
        return stands ? Message.of("reason.token", square) : Message.of("reason.captured-token", square);
    }

    /** What a side's pieces could be if nobody cared about check. */
    private static Histories byMovesAlone(EntangledState now, Side side) {
        Histories banned = Histories.NONE;
        EntangledState state = now;
        for (; state.origin != null; state = state.origin.before()) {
            EntangledState before = state.origin.before();
            Move move = state.origin.move();
            banned = banned.or(
                    before.toMove() == side
                            ? before.misfits(move)
                            : new Histories(before.placement.piecesOn(before.pieces(side) & move.squares()), 0, 0));
        }
        return state.surviving().possible(side).without(banned);
    }
}
