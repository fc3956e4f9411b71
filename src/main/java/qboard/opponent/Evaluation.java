package qboard.opponent;

import static java.lang.Long.bitCount;
import static qboard.chess.Squares.first;

import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.Side;
import qboard.chess.Squares;

/** Judges a position of classic or cat without moving: a weighted sum of {@link Term}s. For one thread. */
final class Evaluation {
    private static final long CENTRE = 0x0000_0018_1800_0000L;
    private static final long CORNERS = 0xC700_0000_0000_00C7L;

    /** The {@link #force} of a whole army. */
    private static final int FULL_FORCE = 12;

    private final int[] weights;

    /** What each side attacks, noted while its pieces are counted. */
    private final long[] attacked = new long[2];

    Evaluation(int[] weights) {
        this.weights = weights;
    }

    /** The lead of the side to move. */
    int centipawns(Position position) {
        Side us = position.toMove();
        Side them = us.other();
        int lead = officers(position, us) - officers(position, them);
        lead += pawns(position, us) - pawns(position, them);
        lead += king(position, us) - king(position, them);
        return lead - threats(position, them);
    }

    /** The material that a move wins, if it succeeds and nothing answers it. */
    int gain(Position position, Move move) {
        int victim = position.victim(move);
        Kind promotion = move.promotion();
        return (victim == Squares.NONE ? 0 : worth(position, victim))
                + (promotion == null ? 0 : Term.worth(promotion, weights) - weigh(Term.PAWN, 1));
    }

    int worth(Position position, int square) {
        Kind kind = position.kindAt(square);
        return kind == null ? 0 : Term.worth(kind, weights);
    }

    static long attacks(Position position, Side side, long occupied) {
        long attacks = 0;
        for (Kind kind : Kind.ALL) {
            for (long rest = position.pieces(side) & position.pieces(kind); rest != 0; rest &= rest - 1) {
                attacks |= Attacks.of(kind, side, first(rest), occupied);
            }
        }
        return attacks;
    }

    private int officers(Position position, Side side) {
        long own = position.pieces(side);
        long occupied = position.occupied();
        long pawns = position.pieces(Kind.PAWN);
        long useful = ~own & ~Attacks.pawns(side.other(), pawns & ~own);
        long all = Attacks.pawns(side, pawns & own);
        int sum = 0;
        for (long rest = own & position.pieces(Kind.QUEEN); rest != 0; rest &= rest - 1) {
            long attacks = Attacks.rook(first(rest), occupied) | Attacks.bishop(first(rest), occupied);
            sum += weigh(Term.QUEEN, 1) + weigh(Term.QUEEN_REACH, bitCount(attacks & useful));
            all |= attacks;
        }
        for (long rest = own & position.pieces(Kind.ROOK); rest != 0; rest &= rest - 1) {
            long attacks = Attacks.rook(first(rest), occupied);
            sum += weigh(Term.ROOK, 1) + weigh(Term.ROOK_REACH, bitCount(attacks & useful));
            all |= attacks;
        }
        long bishops = own & position.pieces(Kind.BISHOP);
        for (long rest = bishops; rest != 0; rest &= rest - 1) {
            long attacks = Attacks.bishop(first(rest), occupied);
            sum += weigh(Term.BISHOP, 1) + weigh(Term.BISHOP_REACH, bitCount(attacks & useful));
            all |= attacks;
        }
        long knights = own & position.pieces(Kind.KNIGHT);
        for (long rest = knights; rest != 0; rest &= rest - 1) {
            long attacks = Attacks.knight(first(rest));
            sum += weigh(Term.KNIGHT, 1) + weigh(Term.KNIGHT_REACH, bitCount(attacks & useful));
            all |= attacks;
        }
        attacked[side.ordinal()] = all;
        return sum
                + weigh(Term.BISHOP_PAIR, Squares.oneColour(bishops) ? 0 : 1)
                + weigh(Term.MINOR_AT_HOME, bitCount((bishops | knights) & side.rank(0)))
                + weigh(Term.GUARDED_OFFICER, bitCount(all & own & ~pawns & ~position.pieces(Kind.KING)))
                + weigh(Term.GUARDED_PAWN, bitCount(all & own & pawns))
                + weigh(Term.GUARDED_HOME_SQUARE, bitCount((all | own) & side.rank(0)));
    }

    private int pawns(Position position, Side side) {
        long own = upTheBoard(side, position.pieces(side) & position.pieces(Kind.PAWN));
        long enemy = upTheBoard(side, position.pieces(side.other()) & position.pieces(Kind.PAWN));
        long files = below(own) & 0xFF;
        long stopped = below(enemy | beside(enemy)) >>> 8;
        int sum = weigh(Term.PAWN, bitCount(own))
                + weigh(Term.PAWN_IN_CENTRE, bitCount(own & CENTRE))
                + weigh(Term.PAWN_DOUBLED, bitCount(own) - bitCount(files))
                + weigh(Term.PAWN_ISOLATED, bitCount(files & ~beside(files)));
        for (long rest = own & ~Squares.wholeRank(1); rest != 0; rest &= rest - 1) {
            int steps = Squares.rank(first(rest)) - 1;
            sum += weigh((rest & -rest & stopped) == 0 ? Term.PASSED_PAWN_ADVANCE : Term.PAWN_ADVANCE, steps * steps);
        }
        long seventh = own & Squares.wholeRank(6);
        long barred = upTheBoard(side, position.occupied() | guarded(position, side.other()));
        return sum
                + weigh(Term.PAWN_ON_SEVENTH, bitCount(seventh))
                + weigh(Term.PAWN_FREE_TO_PROMOTE, bitCount(seventh << 8 & ~barred));
    }

    private int king(Position position, Side side) {
        int king = position.king(side);
        long own = position.pieces(side);
        long enemy = position.pieces(side.other());
        long zone = Attacks.king(king);
        long danger = attacked[side.other().ordinal()];
        int force = Math.min(FULL_FORCE, force(position, enemy));
        int middleGame = weigh(Term.KING_SHELTERED_BY_PAWN, bitCount(zone & own & position.pieces(Kind.PAWN)))
                + weigh(Term.KING_OUT_IN_MIDDLE_GAME, Math.min(3, Geometry.advance(side, king)))
                + weigh(Term.KING_IN_CORNER_IN_MIDDLE_GAME, bitCount(CORNERS & Squares.bit(king)))
                + weigh(Term.KING_ZONE_ATTACKED, bitCount(zone & danger))
                + weigh(Term.KING_FLIGHT, Math.min(3, bitCount(zone & ~own & ~danger)));
        int ending = weigh(Term.KING_CENTRAL_IN_ENDING, Geometry.centrality(king));
        int sum = (middleGame * force + ending * (FULL_FORCE - force)) / FULL_FORCE;
        if (force >= force(position, own) + 2 && force(position, own) <= 1) {
            int closeness = 7 - Squares.distance(king, position.king(side.other()));
            sum += weigh(Term.KING_HUNTED, closeness - Geometry.centrality(king));
        }
        return sum + openLines(position, side, king);
    }

    /** Counts the squares from which a check could not be answered by a capture. Any teleport can reach them. */
    private int openLines(Position position, Side side, int king) {
        long enemy = position.pieces(side.other());
        long occupied = position.occupied();
        long safe = ~occupied
                & ~attacked[side.ordinal()]
                & (~Attacks.king(king) | attacked[side.other().ordinal()]);
        int straight = Math.min(3, bitCount(Attacks.rook(king, occupied) & safe));
        int diagonal = Math.min(3, bitCount(Attacks.bishop(king, occupied) & safe));
        int jumps = Math.min(3, bitCount(Attacks.knight(king) & safe));
        return weigh(Term.KING_OPEN_TO_QUEEN, (enemy & position.pieces(Kind.QUEEN)) == 0 ? 0 : straight + diagonal)
                + weigh(Term.KING_OPEN_TO_ROOK, (enemy & position.pieces(Kind.ROOK)) == 0 ? 0 : straight)
                + weigh(Term.KING_OPEN_TO_BISHOP, (enemy & position.pieces(Kind.BISHOP)) == 0 ? 0 : diagonal)
                + weigh(Term.KING_OPEN_TO_KNIGHT, (enemy & position.pieces(Kind.KNIGHT)) == 0 ? 0 : jumps);
    }

    private int threats(Position position, Side waiting) {
        long prey = position.pieces(waiting.other());
        long targets = prey & attacked[waiting.ordinal()];
        long minors = position.pieces(Kind.BISHOP) | position.pieces(Kind.KNIGHT);
        long byPawns = prey & Attacks.pawns(waiting, position.pieces(waiting) & position.pieces(Kind.PAWN));
        return weigh(Term.WAITING, 1)
                + weigh(Term.THREAT_TO_QUEEN, bitCount(targets & position.pieces(Kind.QUEEN)))
                + weigh(Term.THREAT_TO_ROOK, bitCount(targets & position.pieces(Kind.ROOK)))
                + weigh(Term.THREAT_TO_MINOR, bitCount(targets & minors))
                + weigh(Term.THREAT_TO_UNGUARDED, bitCount(targets & ~guarded(position, waiting.other())))
                + weigh(Term.THREAT_BY_PAWN, bitCount(byPawns));
    }

    private long guarded(Position position, Side side) {
        return attacked[side.ordinal()] | Attacks.king(position.king(side));
    }

    private int weigh(Term term, int count) {
        return weights[term.ordinal()] * count;
    }

    /** A minor piece counts 1, a rook 2 and a queen 4. */
    private static int force(Position position, long pieces) {
        return bitCount(pieces & (position.pieces(Kind.BISHOP) | position.pieces(Kind.KNIGHT)))
                + 2 * bitCount(pieces & position.pieces(Kind.ROOK))
                + 4 * bitCount(pieces & position.pieces(Kind.QUEEN));
    }

    /** The squares as they would be if this side were White. */
    private static long upTheBoard(Side side, long squares) {
        return side == Side.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** These squares and all below them on their files. */
    private static long below(long squares) {
        long filled = squares | squares >>> 8;
        filled |= filled >>> 16;
        return filled | filled >>> 32;
    }

    private static long beside(long squares) {
        return (squares & ~Squares.FILE_A) >>> 1 | (squares & ~Squares.FILE_H) << 1;
    }
}
