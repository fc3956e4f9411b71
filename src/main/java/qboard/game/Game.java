package qboard.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.Ply;

/** A start and the plies played from it. Immutable; playing on shares everything before. */
public final class Game {
    /** The longest game that is read. The rules end any game played on the board long before. */
    static final int MAX_PLIES = 20_000;

    private static final int FIFTY_MOVES = 100;
    private static final int SHORTEST_MOVE = 2;
    /** Of check, and of an annotator's opinion. */
    private static final String MARKS = "+#!?=/-±∓∞⩲⩱";

    private final Variant variant;
    private final @Nullable String fen;
    private final @Nullable Game previous;
    private final @Nullable Ply lastPly;
    private final GameState state;
    private final int length;

    /** Counted when first asked for. A race between threads only does the work twice. */
    private int repetitions;

    private Game(Variant variant, @Nullable String fen, @Nullable Game previous, @Nullable Ply ply, GameState state) {
        this.variant = variant;
        this.fen = fen;
        this.previous = previous;
        this.lastPly = ply;
        this.state = state;
        this.length = previous == null ? 0 : previous.length + 1;
    }

    public static Game start(Variant variant) {
        return start(variant, null);
    }

    public static Game start(Variant variant, @Nullable String fen) {
        GameState state = variant.start(fen);
        return new Game(
                variant,
                state instanceof OpenState open && fen != null ? open.position().toString() : null,
                null,
                null,
                state);
    }

    /** The ply must be legal. */
    public Game play(Ply ply) {
        return new Game(variant, fen, this, ply, state.after(ply));
    }

    /** Plays moves written in coordinates or SAN, with spaces between them. */
    public Game play(String moves) {
        Game game = this;
        for (String move : Words.split(moves)) {
            game = game.playOne(move);
        }
        return game;
    }

    /** Plays one move written in coordinates or SAN. */
    public Game playOne(String text) {
        try {
            if (length == MAX_PLIES) {
                throw InputException.of("move.too-many", MAX_PLIES);
            }
            return play(state.read(withoutMarks(text)));
        } catch (InputException e) {
            throw e.at(Message.of("move.place", nextMoveLabel(), Words.quoted(text)));
        }
    }

    /** The capture that the text names, which must be one that can fail here and leave a teleport owed. */
    public Move owed(String text) {
        for (Move move : state.legalMoves()) {
            Move attempt = move.withoutPromotion();
            if (attempt.toString().equalsIgnoreCase(text)
                    && state.needsToss(move)
                    && state.teleports(move.from()) != 0) {
                return attempt;
            }
        }
        throw new InputException(
                Words.quoted(text) + " cannot leave a teleport owed", "name a capture that is tossed for");
    }

    private static String withoutMarks(String move) {
        int end = move.length();
        while (end > SHORTEST_MOVE && MARKS.indexOf(move.charAt(end - 1)) >= 0) {
            end--;
        }
        return move.substring(0, end);
    }

    /** "12." for White and "12..." for Black. */
    String nextMoveLabel() {
        return state.moveNumber() + (state.toMove() == Side.WHITE ? "." : "...");
    }

    public Variant variant() {
        return variant;
    }

    /** The position that the game began from, unless it is the usual one. */
    public Optional<String> fen() {
        return Optional.ofNullable(fen);
    }

    public GameState state() {
        return state;
    }

    /** The number of plies played. */
    public int length() {
        return length;
    }

    public Optional<Ply> lastPly() {
        return Optional.ofNullable(lastPly);
    }

    /** The game as it stood after so many plies. */
    public Game upTo(int plies) {
        Game game = this;
        while (game.previous != null && game.length > plies) {
            game = game.previous;
        }
        return game;
    }

    /** The game before its last ply; at the start, itself. */
    public Game previous() {
        return upTo(length - 1);
    }

    /** The game before a side's last ply, or before the capture for which it owes a teleport; empty if it has not moved. */
    public Optional<Game> takenBack(Side side, boolean teleportOwed) {
        int plies = state.toMove() != side ? 1 : teleportOwed ? 0 : 2;
        return plies > length ? Optional.empty() : Optional.of(upTo(length - plies));
    }

    /** The game after each of its plies. */
    public List<Game> steps() {
        return eachPly(game -> game);
    }

    public List<Ply> plies() {
        return eachPly(game -> Objects.requireNonNull(game.lastPly));
    }

    /** The plies in coordinates. */
    public List<String> moves() {
        return eachPly(Game::lastMove);
    }

    /** The plies as PGN has them. */
    public List<String> notation() {
        return eachPly(Game::lastNotation);
    }

    /** The last of the {@link #moves}, of which there must be one. */
    public String lastMove() {
        return Objects.requireNonNull(lastPly).toString();
    }

    /** The last of the {@link #notation}, likewise. */
    public String lastNotation() {
        return previous().state.write(Objects.requireNonNull(lastPly));
    }

    private <T> List<T> eachPly(Function<Game, T> describe) {
        List<T> described = new ArrayList<>(length);
        for (Game game = this; game.previous != null; game = game.previous) {
            described.add(describe.apply(game));
        }
        Collections.reverse(described);
        return described;
    }

    /** Whether this game is the other one, or the other one played on. Both must have the same start. */
    public boolean continues(Game other) {
        if (length < other.length) {
            return false;
        }
        Game mine = upTo(other.length);
        Game theirs = other;
        for (; mine != theirs && theirs.previous != null; mine = mine.previous(), theirs = theirs.previous) {
            if (!Objects.equals(mine.lastPly, theirs.lastPly)) {
                return false;
            }
        }
        return true;
    }

    /** For how many plies the two games agree. Both must have the same start. */
    public int pliesInCommon(Game other) {
        int common = Math.min(length, other.length);
        Game mine = upTo(common);
        Game theirs = other.upTo(common);
        for (; mine != theirs && theirs.previous != null; mine = mine.previous(), theirs = theirs.previous) {
            common = Objects.equals(mine.lastPly, theirs.lastPly) ? common : mine.length - 1;
        }
        return common;
    }

    public boolean sameMovesAs(Game other) {
        return length == other.length && continues(other);
    }

    /** What the rules say after the last ply. */
    public Optional<Ending> ending() {
        if (!state.canMove()) {
            return Optional.of(
                    state.inCheck()
                            ? new Ending(Ending.Cause.CHECKMATE, state.toMove().other())
                            : Ending.draw(Ending.Cause.STALEMATE));
        }
        if (state.deadMaterial()) {
            return Optional.of(Ending.draw(Ending.Cause.DEAD_MATERIAL));
        }
        if (state.quietPlies() >= FIFTY_MOVES) {
            return Optional.of(Ending.draw(Ending.Cause.FIFTY_MOVES));
        }
        return repetitions() >= 3 ? Optional.of(Ending.draw(Ending.Cause.REPETITION)) : Optional.empty();
    }

    /** Looks back to the last pawn move, but in cat, where a pawn can teleport backwards, to the last capture. */
    private int repetitions() {
        if (repetitions == 0) {
            int earliest = state.hasTosses() ? 0 : length - state.quietPlies();
            int pieces = pieceCount();
            int seen = 1;
            for (Game game = previous;
                    game != null && game.length >= earliest && game.pieceCount() == pieces;
                    game = game.previous) {
                seen += state.repeats(game.state) ? 1 : 0;
            }
            repetitions = seen;
        }
        return repetitions;
    }

    private int pieceCount() {
        return Long.bitCount(state.occupied());
    }
}
