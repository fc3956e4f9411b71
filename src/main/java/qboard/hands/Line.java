package qboard.hands;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** One way to read the game so far. Two lines with the same moves may differ in how they came about. Immutable. */
final class Line {
    /** How plainly the sensors showed a ply. */
    enum Sight {
        /** Settled by other means than the sensors. */
        GIVEN,
        /** Made in the plain way, with every other square right. */
        CLEAN,
        SEEN,
        /** It counts, but the piece is given time to land elsewhere. */
        FAINT,
        /** No move yet: a press or the next ply must confirm it. */
        UNCONFIRMED
    }

    /**
     * How a ply came about. The orders are those of {@link Sensors}.
     *
     * @param began when its piece was lifted
     * @param done when its piece was put down
     * @param readAt when it was read, which may be later
     * @param dead the squares that it and the plies before it play around
     * @param suspects stray pieces that may be the very ones which this line takes for captors, or for not sensed
     */
    record Making(Sight sight, long began, long done, long doneMs, long readAt, long dead, long suspects) {
        static Making given(long began, long done, long dead) {
            return new Making(Sight.GIVEN, began, done, 0, done, dead, 0);
        }
    }

    private final @Nullable Line parent;
    private final Game game;
    private final @Nullable Move owed;
    private final Making making;
    private final long occupied;
    private final long movers;
    private final long ownSquares;

    private Line(@Nullable Line parent, Game game, @Nullable Move owed, Making making) {
        this.parent = parent;
        this.game = game;
        this.owed = owed;
        this.making = making;
        this.occupied = game.state().occupied();
        this.movers = game.state().pieces(game.state().toMove());
        this.ownSquares = parent == null
                ? 0
                : (parent.occupied ^ occupied) | game.lastPly().orElseThrow().squares();
    }

    static Line closed(Game game, @Nullable Move owed, Making making) {
        return new Line(null, game, owed, making);
    }

    /** A game played elsewhere, as open to amendment as if it had been played here. */
    static Line resumed(Game game, @Nullable Move owed, Making making) {
        Line line = closed(game.upTo(0), null, making);
        for (Game step : game.steps()) {
            Ply ply = step.lastPly().orElseThrow();
            if (ply instanceof Ply.Teleported teleport) {
                line = closed(line.game, teleport.attempt(), making).then(step, making);
            } else {
                boolean open = ply instanceof Ply.Played played && !line.state().needsToss(played.move());
                line = new Line(open ? line : null, step, null, making);
            }
        }
        return owed == null ? line : closed(game, owed, making);
    }

    Line then(Game next, Making how) {
        return new Line(this, next, null, how);
    }

    /** The same line with another move for its last. */
    Line instead(Move move) {
        return new Line(parent, game.previous().play(new Ply.Played(move)), null, making);
    }

    /** The same line, once a press has vouched for it. */
    Line vouchedFor(long order) {
        Making sure = new Making(Sight.SEEN, began(), order, making.doneMs, readAt(), dead(), 0);
        return confirmed() ? this : new Line(parent, game, owed, sure);
    }

    /** The line before the last ply; null if that ply is final and no gesture may undo it. */
    @Nullable
    Line parent() {
        return parent;
    }

    Game game() {
        return game;
    }

    GameState state() {
        return game.state();
    }

    long occupied() {
        return occupied;
    }

    /** The pieces of the side to move. */
    long movers() {
        return movers;
    }

    /** The capture that has failed, and whose teleport is not yet made. */
    @Nullable
    Move owed() {
        return owed;
    }

    Sight sight() {
        return making.sight;
    }

    boolean confirmed() {
        return making.sight != Sight.UNCONFIRMED;
    }

    long began() {
        return making.began;
    }

    long done() {
        return making.done;
    }

    long doneMs() {
        return making.doneMs;
    }

    long readAt() {
        return making.readAt;
    }

    long dead() {
        return making.dead;
    }

    long suspects() {
        return making.suspects;
    }

    Optional<Move> lastMove() {
        return owed == null && game.lastPly().orElse(null) instanceof Ply.Played played
                ? Optional.of(played.move())
                : Optional.empty();
    }

    /** Every square that the last ply, if it is open, touched. */
    long ownSquares() {
        return ownSquares;
    }

    /** The squares on which the last ply, if it is open, put a piece down. */
    long landings() {
        return ownSquares() & occupied;
    }

    /** The square on which the last ply, if it is open, put its piece in place of another. */
    long capturedOn() {
        return parent == null ? 0 : landings() & parent.occupied;
    }

    boolean sameAs(Line other) {
        return this == other
                || (occupied == other.occupied && Objects.equals(owed, other.owed) && game.sameMovesAs(other.game));
    }
}
