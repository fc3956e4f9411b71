package qboard.chess;

import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.first;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds exactly the legal moves, a set of target squares at a time, so that counting them is cheap. */
final class MoveGenerator {
    /** Takes sets of moves. */
    interface Sink {
        void pieceMoves(int from, long targets);

        /** Each pawn comes from {@code step} behind its target. Those that reach a back rank promote. */
        void pawnMoves(int step, long targets);
    }

    /** Takes moves one by one. */
    abstract static class EachMove implements Sink {
        private final long pieceTargets;
        private final long pawnTargets;

        /** Moves to any other squares are passed over. */
        EachMove(long pieceTargets, long pawnTargets) {
            this.pieceTargets = pieceTargets;
            this.pawnTargets = pawnTargets;
        }

        abstract void move(int from, int to, @Nullable Kind promotion);

        @Override
        public final void pieceMoves(int from, long targets) {
            for (long rest = targets & pieceTargets; rest != 0; rest &= rest - 1) {
                move(from, first(rest), null);
            }
        }

        @Override
        public final void pawnMoves(int step, long targets) {
            for (long rest = targets & pawnTargets & ~Squares.BACK_RANKS; rest != 0; rest &= rest - 1) {
                move(first(rest) - step, first(rest), null);
            }
            for (long rest = targets & pawnTargets & Squares.BACK_RANKS; rest != 0; rest &= rest - 1) {
                for (Kind promotion : Kind.PROMOTIONS) {
                    move(first(rest) - step, first(rest), promotion);
                }
            }
        }
    }

    private MoveGenerator() {}

    static List<Move> list(Position position, long pieceTargets, long pawnTargets) {
        List<Move> moves = new ArrayList<>(48);
        each(position, pieceTargets, pawnTargets, (from, to, promotion) -> moves.add(new Move(from, to, promotion)));
        return moves;
    }

    static void each(Position position, long pieceTargets, long pawnTargets, MoveTaker taker) {
        generate(position, new EachMove(pieceTargets, pawnTargets) {
            @Override
            void move(int from, int to, @Nullable Kind promotion) {
                taker.take(from, to, promotion);
            }
        });
    }

    static void generate(Position position, Sink sink) {
        Side us = position.toMove();
        int king = position.king(us);
        long checkers = position.enemy
                & ((Attacks.knight(king) & position.knights) | (Attacks.of(Kind.PAWN, us, king, 0) & position.pawns));
        long pinned = 0;
        long snipers = position.enemy
                & ((Attacks.rook(king, position.enemy) & position.straight)
                        | (Attacks.bishop(king, position.enemy) & position.diagonal));
        for (long rest = snipers; rest != 0; rest &= rest - 1) {
            long shield = Attacks.between(king, first(rest)) & position.own;
            if (shield == 0) {
                checkers |= rest & -rest;
            } else if (Long.bitCount(shield) == 1) {
                pinned |= shield;
            }
        }

        kingMoves(position, king, checkers != 0, sink);
        if (checkers == 0) {
            otherMoves(position, position.own & ~pinned, ~position.own, sink);
            for (long rest = pinned == 0 ? 0 : snipers; rest != 0; rest &= rest - 1) {
                long line = Attacks.between(king, first(rest));
                otherMoves(position, line & pinned, (line | (rest & -rest)) & ~position.own, sink);
            }
        } else if (Long.bitCount(checkers) == 1) {
            otherMoves(position, position.own & ~pinned, Attacks.between(king, first(checkers)) | checkers, sink);
        }
        for (long rest = enPassantCapturers(position); rest != 0; rest &= rest - 1) {
            sink.pieceMoves(first(rest), bit(position.skipped()));
        }
    }

    /** Tried out one by one, because this capture empties two squares and can uncover the king in odd ways. */
    static long enPassantCapturers(Position position) {
        if (position.skipped() == Squares.NONE) {
            return 0;
        }
        Side us = position.toMove();
        long victim = bit(position.skipped() - us.forward());
        long capturers = Attacks.pawns(us.other(), bit(position.skipped())) & position.own & position.pawns;
        for (long rest = capturers; rest != 0; rest &= rest - 1) {
            long occupied = position.occupied() ^ victim ^ (rest & -rest) ^ bit(position.skipped());
            if ((position.attackers(position.king(us), us.other(), occupied) & ~victim) != 0) {
                capturers ^= rest & -rest;
            }
        }
        return capturers;
    }

    private static void kingMoves(Position position, int king, boolean inCheck, Sink sink) {
        long steps = Attacks.king(king) & ~position.own;
        if (steps == 0) {
            return;
        }
        long attacked = attacked(position, position.occupied() ^ bit(king));
        long targets = steps & ~attacked;
        for (long rest = inCheck ? 0 : position.castlingRooks() & position.own; rest != 0; rest &= rest - 1) {
            int to = first(rest) > king ? king + 2 : king - 2;
            if ((Attacks.between(king, first(rest)) & position.occupied()) == 0
                    && ((bit(to) | bit((king + to) / 2)) & attacked) == 0) {
                targets |= bit(to);
            }
        }
        sink.pieceMoves(king, targets);
    }

    private static long attacked(Position position, long occupied) {
        Side them = position.toMove().other();
        long attacked = Attacks.pawns(them, position.enemy & position.pawns) | Attacks.king(position.king(them));
        for (long rest = position.enemy & position.knights; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.knight(first(rest));
        }
        for (long rest = position.enemy & position.diagonal; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.bishop(first(rest), occupied);
        }
        for (long rest = position.enemy & position.straight; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.rook(first(rest), occupied);
        }
        return attacked;
    }

    private static void otherMoves(Position position, long movers, long allowed, Sink sink) {
        long occupied = position.occupied();
        for (long rest = movers & position.knights; rest != 0; rest &= rest - 1) {
            sink.pieceMoves(first(rest), Attacks.knight(first(rest)) & allowed);
        }
        for (long rest = movers & position.diagonal; rest != 0; rest &= rest - 1) {
            sink.pieceMoves(first(rest), Attacks.bishop(first(rest), occupied) & allowed);
        }
        for (long rest = movers & position.straight; rest != 0; rest &= rest - 1) {
            sink.pieceMoves(first(rest), Attacks.rook(first(rest), occupied) & allowed);
        }
        pawnMoves(position, movers & position.pawns, allowed, sink);
    }

    private static void pawnMoves(Position position, long pawns, long allowed, Sink sink) {
        int forward = position.toMove().forward();
        long vacant = ~position.occupied();
        long once = Long.rotateLeft(pawns, forward) & vacant;
        long twice = Long.rotateLeft(once & position.toMove().rank(2), forward) & vacant;
        long victims = position.enemy & allowed;
        sink.pawnMoves(forward, once & allowed);
        sink.pawnMoves(2 * forward, twice & allowed);
        sink.pawnMoves(forward - 1, Long.rotateLeft(pawns & ~Squares.FILE_A, forward - 1) & victims);
        sink.pawnMoves(forward + 1, Long.rotateLeft(pawns & ~Squares.FILE_H, forward + 1) & victims);
    }
}
