package qboard.chess;

import static qboard.chess.Hashes.mix;
import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.has;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A legal position of standard chess. Immutable; made by {@link Fen} or by playing on from another. */
public final class Position {
    public static final Position START = Fen.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

    // A queen is both a straight and a diagonal slider, and a king is whatever is left over.
    final long own;
    final long enemy;
    final long pawns;
    final long knights;
    final long diagonal;
    final long straight;

    private final Side toMove;
    private final long castlingRooks;
    private final int skipped;
    private final int quietPlies;
    private final int moveNumber;

    Position(
            long own,
            long enemy,
            long pawns,
            long knights,
            long diagonal,
            long straight,
            Side toMove,
            long castlingRooks,
            int skipped,
            int quietPlies,
            int moveNumber) {
        this.own = own;
        this.enemy = enemy;
        this.pawns = pawns;
        this.knights = knights;
        this.diagonal = diagonal;
        this.straight = straight;
        this.toMove = toMove;
        this.castlingRooks = castlingRooks;
        this.skipped = skipped;
        this.quietPlies = quietPlies;
        this.moveNumber = moveNumber;
    }

    public Side toMove() {
        return toMove;
    }

    public long occupied() {
        return own | enemy;
    }

    public long pieces(Side side) {
        return side == toMove ? own : enemy;
    }

    public long pieces(Kind kind) {
        return switch (kind) {
            case KING -> kings();
            case QUEEN -> diagonal & straight;
            case ROOK -> straight & ~diagonal;
            case BISHOP -> diagonal & ~straight;
            case KNIGHT -> knights;
            case PAWN -> pawns;
        };
    }

    long kings() {
        return occupied() & ~(pawns | knights | diagonal | straight);
    }

    public int king(Side side) {
        return Squares.first(kings() & pieces(side));
    }

    public @Nullable Kind kindAt(int square) {
        if (has(pawns | knights, square)) {
            return has(pawns, square) ? Kind.PAWN : Kind.KNIGHT;
        }
        if (has(straight, square)) {
            return has(diagonal, square) ? Kind.QUEEN : Kind.ROOK;
        }
        return has(diagonal, square) ? Kind.BISHOP : has(occupied(), square) ? Kind.KING : null;
    }

    /** The rooks that may still castle. */
    long castlingRooks() {
        return castlingRooks;
    }

    /** The square that a pawn has just skipped, whether or not it can be captured there; else {@link Squares#NONE}. */
    int skipped() {
        return skipped;
    }

    /** The square on which an en passant capture is legal, or {@link Squares#NONE}. */
    int enPassant() {
        return MoveGenerator.enPassantCapturers(this) == 0 ? Squares.NONE : skipped;
    }

    /** Plies since the last capture or pawn move. */
    public int quietPlies() {
        return quietPlies;
    }

    public int moveNumber() {
        return moveNumber;
    }

    /** The pieces of one side that attack a square, if only {@code occupied} blocks lines. */
    public long attackers(int square, Side side, long occupied) {
        return pieces(side)
                & ((Attacks.of(Kind.PAWN, side.other(), square, occupied) & pawns)
                        | (Attacks.knight(square) & knights)
                        | (Attacks.king(square) & kings())
                        | (Attacks.bishop(square, occupied) & diagonal)
                        | (Attacks.rook(square, occupied) & straight));
    }

    public boolean inCheck() {
        return attackers(king(toMove), toMove.other(), occupied()) != 0;
    }

    public List<Move> legalMoves() {
        return MoveGenerator.list(this, -1L, -1L);
    }

    /** The legal captures and promotions, but for en passant. */
    public List<Move> capturesAndPromotions() {
        return MoveGenerator.list(this, enemy, enemy | Squares.BACK_RANKS);
    }

    /** As {@link #legalMoves}, with no list to allocate. */
    public void eachMove(MoveTaker taker) {
        MoveGenerator.each(this, -1L, -1L, taker);
    }

    /** As {@link #capturesAndPromotions}, with no list to allocate. */
    public void eachCaptureOrPromotion(MoveTaker taker) {
        MoveGenerator.each(this, enemy, enemy | Squares.BACK_RANKS, taker);
    }

    /** The square of the piece that a legal move captures, or {@link Squares#NONE}. */
    public int victim(Move move) {
        if (has(enemy, move.to())) {
            return move.to();
        }
        return move.to() == skipped && has(pawns, move.from()) ? skipped - toMove.forward() : Squares.NONE;
    }

    boolean isCastling(Move move) {
        return Math.abs(move.to() - move.from()) == 2 && has(kings(), move.from());
    }

    /** The position after a move, which must be legal. */
    public Position play(Move move) {
        return play(move.from(), move.to(), move.promotion());
    }

    Position play(int from, int to, @Nullable Kind promotion) {
        if (!has(pawns, from)) {
            boolean castles = Math.abs(to - from) == 2 && has(kings(), from);
            long rookPath = castles ? bit((from + to) / 2) | bit(to > from ? from + 3 : from - 4) : 0;
            return next(from, to, null, bit(to) & enemy, rookPath, Squares.NONE);
        }
        long captured = to == skipped ? bit(to - toMove.forward()) : bit(to) & enemy;
        return next(from, to, promotion, captured, 0, Math.abs(to - from) == 16 ? (from + to) / 2 : Squares.NONE);
    }

    /** The mover's piece is set down on a vacant square, which must leave its king safe, and the turn passes. */
    public Position relocate(int from, int to) {
        return next(from, to, null, 0, 0, Squares.NONE);
    }

    /** The turn passes with nothing moved. The mover must not be in check. */
    public Position pass() {
        return new Position(
                /* own= */ enemy,
                /* enemy= */ own,
                pawns,
                knights,
                diagonal,
                straight,
                toMove.other(),
                castlingRooks,
                Squares.NONE,
                quietPlies + 1,
                moveNumber + toMove.ordinal());
    }

    private Position next(int from, int to, @Nullable Kind promotion, long captured, long rookPath, int newlySkipped) {
        long path = bit(from) | bit(to);
        long newPawns = carried(pawns & ~captured, from, path);
        long newKnights = carried(knights & ~captured, from, path);
        long newDiagonal = carried(diagonal & ~captured, from, path);
        long newStraight = carried(straight & ~captured, from, path) ^ rookPath;
        if (promotion != null) {
            newPawns ^= bit(to);
            newKnights |= promotion == Kind.KNIGHT ? bit(to) : 0;
            newDiagonal |= promotion == Kind.QUEEN || promotion == Kind.BISHOP ? bit(to) : 0;
            newStraight |= promotion == Kind.QUEEN || promotion == Kind.ROOK ? bit(to) : 0;
        }
        long rightsLost = has(kings(), from) ? path | toMove.rank(0) : path;
        return new Position(
                enemy & ~captured,
                own ^ path ^ rookPath,
                newPawns,
                newKnights,
                newDiagonal,
                newStraight,
                toMove.other(),
                castlingRooks & ~rightsLost,
                newlySkipped,
                captured != 0 || has(pawns, from) ? 0 : quietPlies + 1,
                moveNumber + toMove.ordinal());
    }

    private static long carried(long set, int from, long path) {
        return set ^ (path & -(set >>> from & 1));
    }

    /** The same position as the repetition rule sees it. */
    public boolean repeats(Position other) {
        return own == other.own
                && enemy == other.enemy
                && pawns == other.pawns
                && knights == other.knights
                && diagonal == other.diagonal
                && straight == other.straight
                && toMove == other.toMove
                && castlingRooks == other.castlingRooks
                && enPassant() == other.enPassant();
    }

    /** A hash for searches: the same for positions that are the same, and all but never for others. */
    public long key() {
        long key = mix(own + toMove.ordinal()) + enemy;
        key = mix(mix(key) + pawns) + knights;
        key = mix(mix(key) + diagonal) + straight;
        return mix(mix(key) + castlingRooks + ((long) enPassant() << 16));
    }

    /** Bare kings, one minor piece, or only bishops on one colour. */
    public boolean deadMaterial() {
        if ((pawns | straight) != 0) {
            return false;
        }
        return Long.bitCount(knights | diagonal) <= 1 || (knights == 0 && Squares.oneColour(diagonal));
    }

    @Override
    public String toString() {
        return Fen.format(this);
    }
}
