package qboard.variant.entanglement;

import static qboard.chess.Hashes.mix;
import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.has;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/** Where the tokens stand, and every world in which the game so far is legal chess. */
public final class EntangledState implements UncertainState {
    private static final Pattern COORDINATES = Pattern.compile("(?i)([a-h][1-8])[-x:]?([a-h][1-8])");
    private static final int BACK_RANK = 0x00FF;
    private static final int SECOND_RANK = 0xFF00;

    /** How a state was reached. */
    record Origin(EntangledState before, Move move) {}

    /** What follows from the moves, beyond where the tokens stand. */
    private record Solved(Worlds worlds, int quietPlies) {}

    final Placement placement;
    final @Nullable Origin origin;
    private final int plies;

    // Worked out when first asked for. A race between threads only does the work twice.
    private volatile @Nullable Solved solved;
    private volatile @Nullable List<Move> legalMoves;
    private volatile @Nullable Census census;

    /** The legal targets of each of the mover's pieces that was asked about. Boxed, as a long may be read half written. */
    private volatile @Nullable Long @Nullable [] targetsByPiece;

    private EntangledState(Placement placement, @Nullable Origin origin, int plies, @Nullable Solved solved) {
        this.placement = placement;
        this.origin = origin;
        this.plies = plies;
        this.solved = solved;
    }

    /** Any piece may be anything. */
    public static EntangledState entanglement() {
        return start(Histories.ALL);
    }

    /** The second rank is known to be pawns. */
    public static EntangledState haft() {
        return start(new Histories(BACK_RANK, Histories.spread(BACK_RANK), Histories.spread(SECOND_RANK)));
    }

    private static EntangledState start(Histories eachSide) {
        Worlds worlds = Worlds.of(eachSide).without(Side.BLACK, Histories.NONE, threats(Placement.START, Side.BLACK));
        return new EntangledState(Placement.START, null, 0, new Solved(worlds, 0));
    }

    @Override
    public Side toMove() {
        return plies % 2 == 0 ? Side.WHITE : Side.BLACK;
    }

    @Override
    public int moveNumber() {
        return plies / 2 + 1;
    }

    @Override
    public long pieces(Side side) {
        return placement.squares(side);
    }

    @Override
    public int identities(int square) {
        if (!has(placement.occupied(), square)) {
            return 0;
        }
        Side side = placement.sideOn(square);
        return surviving().possible(side).kindsOf(placement.pieceOn(square), placement.promoted(side));
    }

    @Override
    public List<Message> linksInWords(int square, Kind kind) {
        return Links.inWords(this, square, kind);
    }

    @Override
    public int inHindsight(GameState earlier, int square) {
        Placement then = ((EntangledState) earlier).placement;
        Side side = then.sideOn(square);
        int piece = then.pieceOn(square);
        Histories possible = surviving().possible(side);
        // A pawn that has promoted since may no longer fit every promotion.
        boolean pawn = has(possible.born(Kind.PAWN) & ~then.promoted(side), piece);
        return possible.kindsOf(piece, then.promoted(side)) | (pawn ? Kind.PAWN.bit() : 0);
    }

    public Census census() {
        Census known = census;
        if (known == null) {
            known = new Census(surviving(), placement);
            census = known;
        }
        return known;
    }

    /** This position in just the worlds where a piece is of a kind, which must be one of its identities. */
    @Override
    public EntangledState supposing(int square, Kind kind) {
        if (!kind.in(identities(square))) {
            throw InputException.of("piece.cannot-be", kind.noun(), Squares.name(square));
        }
        Worlds fewer = surviving().without(placement.sideOn(square), placement.otherThan(kind.bit(), square));
        return new EntangledState(placement, origin, plies, new Solved(fewer, quietPlies()));
    }

    @Override
    public long worlds() {
        return census().worlds();
    }

    @Override
    public double share(int square, Kind kind) {
        return census().share(square, kind);
    }

    @Override
    public long links(int square) {
        return Links.of(this, square);
    }

    @Override
    public Message whyNot(int square, Kind kind) {
        return Reason.why(this, square, kind).message();
    }

    @Override
    public List<Move> legalMoves() {
        List<Move> known = legalMoves;
        if (known == null) {
            known = Collections.unmodifiableList(legalMovesTo(-1L));
            legalMoves = known;
        }
        return known;
    }

    /** The legal moves that end on one of these squares, in a new list. */
    public List<Move> legalMovesTo(long squares) {
        List<Move> moves = new ArrayList<>();
        for (int from : Squares.each(pieces(toMove()))) {
            addMoves(from, legalTargets(from, squares), moves);
        }
        return moves;
    }

    /** Hands ask about the few pieces that are up, in many positions, and again at each edge. */
    @Override
    public List<Move> legalMovesFrom(long squares) {
        @Nullable Long[] known = targetsByPiece;
        if (known == null) {
            known = new Long[Histories.PIECES];
            targetsByPiece = known;
        }
        List<Move> moves = new ArrayList<>();
        for (int from : Squares.each(pieces(toMove()) & squares)) {
            int piece = placement.pieceOn(from);
            Long targets = known[piece];
            if (targets == null) {
                targets = legalTargets(from, -1L);
                known[piece] = targets;
            }
            addMoves(from, targets, moves);
        }
        return moves;
    }

    @Override
    public boolean canMove() {
        List<Move> known = legalMoves;
        if (known != null) {
            return !known.isEmpty();
        }
        for (int from : Squares.each(pieces(toMove()))) {
            if (legalTargets(from, -1L) != 0) {
                return true;
            }
        }
        return false;
    }

    private static void addMoves(int from, long targets, List<Move> moves) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves.add(new Move(from, Squares.first(rest)));
        }
    }

    private long legalTargets(int from, long among) {
        long[] reach = new long[Kind.ALL.size()];
        long targets = 0;
        for (int kinds = identities(from); kinds != 0; kinds &= kinds - 1) {
            int kind = Integer.numberOfTrailingZeros(kinds);
            reach[kind] = placement.reach(Kind.ALL.get(kind), from);
            targets |= reach[kind];
        }
        long legal = 0;
        for (long rest = targets & among; rest != 0; rest &= rest - 1) {
            int to = Squares.first(rest);
            int fitting = 0;
            for (int kind = 0; kind < reach.length; kind++) {
                fitting |= (int) (reach[kind] >>> to & 1) << kind;
            }
            legal |= survives(new Move(from, to), fitting) ? bit(to) : 0;
        }
        return legal;
    }

    /** Whether any world has the moving piece as one of these kinds, and its king safe afterwards. */
    private boolean survives(Move move, int kinds) {
        return surviving().anyWithout(toMove(), placement.otherThan(kinds, move.from()), threatsAfter(move));
    }

    /** A lifted piece asks this of all its moves, and it takes a small part of the work of playing them. */
    @Override
    public Optional<Kind> kindAfter(Move move) {
        int fitting = placement.kindsFitting(move) & identities(move.from());
        if (Kind.PAWN.in(fitting) && has(toMove().rank(7), move.to())) {
            return UncertainState.super.kindAfter(move);
        }
        if (Integer.bitCount(fitting) == 1) {
            return Kind.only(fitting);
        }
        int left = 0;
        for (int rest = fitting; rest != 0 && Integer.bitCount(left) < 2; rest &= rest - 1) {
            left |= survives(move, rest & -rest) ? rest & -rest : 0;
        }
        return Kind.only(left);
    }

    /** Where the token on a square could go as any of its identities, check aside. */
    public long reach(int from) {
        long targets = 0;
        int identities = identities(from);
        for (Kind kind : Kind.ALL) {
            targets |= kind.in(identities) ? placement.reach(kind, from) : 0;
        }
        return targets;
    }

    /** Whether a move within a token's {@link #reach} is legal. */
    public boolean survives(Move move) {
        return survives(move, placement.kindsFitting(move));
    }

    /** The histories of the moving piece that cannot make a move. */
    Histories misfits(Move move) {
        return placement.otherThan(placement.kindsFitting(move), move.from());
    }

    /** For each of the mover's kings, the enemy histories that would attack it after a move, or lose their king to it. */
    private IntFunction<Histories> threatsAfter(Move move) {
        Side us = toMove();
        long enemies = pieces(us.other()) & ~bit(move.to());
        long occupied = enemies | (pieces(us) ^ move.squares());
        Histories captured = new Histories(placement.piecesOn(pieces(us.other()) & bit(move.to())), 0, 0);
        return king -> {
            int square = placement.squareOf(us, king);
            return placement
                    .attacking(square == move.from() ? move.to() : square, us.other(), enemies, occupied)
                    .or(captured);
        };
    }

    /** For each of a side's kings, the enemy histories that attack it. */
    static IntFunction<Histories> threats(Placement placement, Side side) {
        return king -> placement.attacking(
                placement.squareOf(side, king), side.other(), placement.squares(side.other()), placement.occupied());
    }

    @Override
    public boolean inCheck() {
        return !surviving().anyWithout(toMove(), Histories.NONE, threats(placement, toMove()));
    }

    @Override
    public int victim(Move move) {
        return has(placement.occupied(), move.to()) ? move.to() : Squares.NONE;
    }

    @Override
    public EntangledState after(Ply ply) {
        return after(((Ply.Played) ply).move());
    }

    /** The move must be legal. Hands try many of which they only ask where the tokens stand, so it is solved later. */
    public EntangledState after(Move move) {
        // No chain of unsolved states may form, as solving it would recurse.
        solved();
        return new EntangledState(placement.after(move), new Origin(this, move), plies + 1, null);
    }

    Worlds surviving() {
        return solved().worlds;
    }

    private Solved solved() {
        Solved known = solved;
        if (known == null) {
            known = Objects.requireNonNull(origin).before.solve(origin.move);
            solved = known;
        }
        return known;
    }

    private Solved solve(Move move) {
        Side us = toMove();
        Worlds left = surviving().without(us, misfits(move), threatsAfter(move));
        int wasOneOf = left.possible(us).kindsOf(placement.pieceOn(move.from()), placement.promoted(us));
        boolean resets = victim(move) != Squares.NONE || Kind.PAWN.in(wasOneOf);
        return new Solved(left, resets ? 0 : quietPlies() + 1);
    }

    @Override
    public Ply read(String text) {
        Matcher parts = COORDINATES.matcher(text);
        if (!parts.matches()) {
            throw InputException.of("move.only-squares");
        }
        Move move = new Move(Squares.parse(parts.group(1)), Squares.parse(parts.group(2)));
        if (!has(pieces(toMove()), move.from())) {
            throw InputException.of("move.no-piece", toMove().label(), Squares.name(move.from()));
        }
        if (placement.kindsFitting(move) == 0 || !survives(move)) {
            throw InputException.of("move.no-world", Kind.letters(identities(move.from())));
        }
        return new Ply.Played(move);
    }

    @Override
    public String write(Ply ply) {
        return ply.toString();
    }

    @Override
    public int quietPlies() {
        return solved().quietPlies;
    }

    @Override
    public boolean deadMaterial() {
        boolean oneBesideKings = Long.bitCount(occupied()) <= 3;
        int harmless = Kind.KING.bit() | Kind.BISHOP.bit() | (oneBesideKings ? Kind.KNIGHT.bit() : 0);
        for (long rest = occupied(); rest != 0; rest &= rest - 1) {
            if ((identities(Squares.first(rest)) & ~harmless) != 0) {
                return false;
            }
        }
        for (int black : Squares.each(surviving().possible(Side.BLACK).kings())) {
            for (int white : Squares.each(surviving().given(Side.WHITE, black).kings())) {
                long kings = bit(placement.squareOf(Side.WHITE, white)) | bit(placement.squareOf(Side.BLACK, black));
                if (!Squares.oneColour(occupied() & ~kings)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A hash for searches, of the tokens and what each can be. It leaves out how the two armies depend on each other. */
    public long key() {
        long key = toMove().ordinal();
        for (long rest = occupied(); rest != 0; rest &= rest - 1) {
            key = mix(key) + placement.pieceOn(Squares.first(rest));
        }
        for (Side side : Side.values()) {
            Histories possible = surviving().possible(side);
            key = mix(mix(key) + pieces(side)) + possible.kings();
            key = mix(mix(key) + possible.officers()) + possible.pawns();
        }
        return mix(key);
    }

    @Override
    public boolean repeats(GameState earlier) {
        if (!(earlier instanceof EntangledState other)
                || toMove() != other.toMove()
                || pieces(Side.WHITE) != other.pieces(Side.WHITE)
                || pieces(Side.BLACK) != other.pieces(Side.BLACK)) {
            return false;
        }
        for (int square : Squares.each(occupied())) {
            boolean twins = Integer.bitCount(identities(square)) == 1 && identities(square) == other.identities(square);
            if (!twins && placement.pieceOn(square) != other.placement.pieceOn(square)) {
                return false;
            }
        }
        return surviving().sameAs(other.surviving());
    }
}
