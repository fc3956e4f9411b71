package qboard.opponent;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.MoveTaker;
import qboard.chess.Position;
import qboard.chess.Side;
import qboard.chess.Squares;

/** Ranks the moves of classic and cat: the remembered one, captures by their gain, safe checks, and what has refuted before. */
final class MoveOrder implements MoveTaker {
    /** By kind. */
    private static final int[] ROUGH_WORTH = {0, 9, 5, 3, 3, 1};

    private final Ranked[] byPly = Ranked.stack(Search.MAX_PLY + Quiescence.MAX_PLIES + 2);
    private final Refutations refutations;
    private Position position = Position.START;
    private long safeChecks;
    private int ply;
    private int remembered;

    MoveOrder(Refutations refutations) {
        this.refutations = refutations;
    }

    Ranked evasions(Position position, int ply) {
        begin(position, 0, ply);
        position.eachMove(this);
        return byPly[ply];
    }

    Ranked all(Appraisal now, int remembered, int ply) {
        begin(now.position, remembered, ply);
        safeChecks = now.ours.safeFrom(now.theirs)
                & (Attacks.of(Kind.QUEEN, now.ours.side, now.theirs.king, position.occupied())
                        | Attacks.knight(now.theirs.king));
        position.eachMove(this);
        return byPly[ply];
    }

    Ranked capturesAndPromotions(Position position, int ply) {
        begin(position, 0, ply);
        position.eachCaptureOrPromotion(this);
        return byPly[ply];
    }

    private void begin(Position position, int remembered, int ply) {
        this.position = position;
        this.remembered = remembered;
        this.ply = ply;
        safeChecks = 0;
        byPly[ply].clear();
    }

    @Override
    public void take(int from, int to, @Nullable Kind promotion) {
        int code = Ranked.code(from, to, promotion);
        int promise;
        if (code == remembered) {
            promise = 3 * Refutations.MOST;
        } else if (promotion != null || Squares.has(position.occupied(), to)) {
            int gain = roughWorth(position.kindAt(to)) + roughWorth(promotion);
            promise = 2 * Refutations.MOST + 16 * gain - roughWorth(position.kindAt(from));
        } else if (Squares.has(safeChecks, to) && checks(from, to)) {
            promise = Refutations.MOST;
        } else {
            promise = refutations.promise(code, Math.min(ply, Search.MAX_PLY));
        }
        byPly[ply].add(code, promise);
    }

    private boolean checks(int from, int to) {
        Side us = position.toMove();
        long attacks = Attacks.of(Objects.requireNonNull(position.kindAt(from)), us, to, position.occupied());
        return Squares.has(attacks, position.king(us.other()));
    }

    static int roughWorth(@Nullable Kind kind) {
        return kind == null ? 0 : ROUGH_WORTH[kind.ordinal()];
    }
}
