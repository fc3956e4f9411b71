package qboard.variant.cat;

import static qboard.chess.Squares.bit;

import java.util.List;
import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.San;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.variant.OpenState;
import qboard.variant.Ply;

/** Standard chess, except that a side not in check tosses for its captures. */
public record CatState(Position position) implements OpenState {
    @Override
    public boolean hasTosses() {
        return true;
    }

    @Override
    public boolean declaresCaptures() {
        return !inCheck();
    }

    @Override
    public boolean needsToss(Move move) {
        return victim(move) != Squares.NONE && declaresCaptures();
    }

    @Override
    public long teleports(int from) {
        Side enemy = toMove().other();
        int king = position.king(toMove());
        long others = position.occupied() ^ bit(from);
        long vacant = ~position.occupied();
        if (from == king) {
            for (int square : Squares.each(vacant)) {
                vacant ^= position.attackers(square, enemy, others) == 0 ? 0 : bit(square);
            }
            return vacant;
        }
        long pinner = position.attackers(king, enemy, others);
        long safe = pinner == 0 ? vacant : vacant & Attacks.between(king, Squares.first(pinner));
        return position.kindAt(from) == Kind.PAWN ? safe & ~Squares.BACK_RANKS : safe;
    }

    @Override
    public CatState after(Ply ply) {
        if (ply instanceof Ply.Played played) {
            return new CatState(position.play(played.move()));
        }
        if (ply instanceof Ply.Teleported teleport) {
            return new CatState(position.relocate(teleport.attempt().from(), teleport.landing()));
        }
        return new CatState(position.pass());
    }

    @Override
    public Ply read(String text) {
        boolean forfeit = text.equals(new Ply.Forfeited().toString());
        int mark = text.indexOf('~');
        if (!forfeit && mark < 0) {
            return new Ply.Played(San.parse(position, legalMoves(), text));
        }
        if (!declaresCaptures()) {
            throw InputException.of("move.in-check");
        }
        if (legalMoves().isEmpty()) {
            throw InputException.of("move.stalemate");
        }
        return forfeit ? new Ply.Forfeited() : readFailedCapture(text.substring(0, mark), text.substring(mark + 1));
    }

    private Ply readFailedCapture(String capture, String landing) {
        List<Move> moves =
                legalMoves().stream().map(Move::withoutPromotion).distinct().toList();
        Move attempt = San.parse(position, moves, capture);
        if (!needsToss(attempt)) {
            throw InputException.of("move.no-capture");
        }
        long squares = teleports(attempt.from());
        if (squares == 0 && landing.isEmpty()) {
            return new Ply.Blocked(attempt);
        }
        if (!landing.isEmpty() && Squares.has(squares, Squares.parse(landing))) {
            return new Ply.Teleported(attempt, Squares.parse(landing));
        }
        throw squares == 0
                ? InputException.of("move.blocked")
                : InputException.of("move.landing", Message.or(Squares.names(squares)));
    }

    @Override
    public String write(Ply ply) {
        if (ply instanceof Ply.Played played) {
            return San.format(position, played.move()) + after(ply).checkMark();
        }
        if (ply instanceof Ply.Teleported teleport) {
            return San.format(position, teleport.attempt()) + "~" + Squares.name(teleport.landing())
                    + after(ply).checkMark();
        }
        return ply instanceof Ply.Blocked blocked ? San.format(position, blocked.attempt()) + "~" : ply.toString();
    }

    /** While each side has a bishop, one can attack the other and teleport to the other colour. */
    @Override
    public boolean deadMaterial() {
        long bishops = position.pieces(Kind.BISHOP);
        return position.deadMaterial() && ((bishops & pieces(Side.WHITE)) == 0 || (bishops & pieces(Side.BLACK)) == 0);
    }
}
