package qboard.demo;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/** What is true of a scene's game, asked of the rules alone and not of the scene's conditions. */
record Facts(Game start, Game game) {
    GameState state() {
        return game.state();
    }

    UncertainState tokens() {
        return (UncertainState) state();
    }

    Facts before() {
        return new Facts(start, game.previous());
    }

    List<String> plies() {
        return game.moves().subList(start.length(), game.length());
    }

    boolean atStart() {
        return plies().isEmpty();
    }

    /** Whether the last ply, in coordinates, matches. */
    boolean last(String pattern) {
        return !atStart() && game.lastPly().orElseThrow().toString().matches(pattern);
    }

    Move move() {
        return game.lastPly().flatMap(Ply::attempted).orElseThrow();
    }

    boolean wasTossed() {
        return !atStart() && before().state().needsToss(move());
    }

    boolean heads() {
        return wasTossed() && !last(".*~.*");
    }

    boolean teleported() {
        return last(".*~..");
    }

    /** How often the side that began has tossed. */
    long visitorsTosses() {
        return IntStream.rangeClosed(start.length() + 1, game.length())
                .filter(plies -> (plies - start.length()) % 2 == 1 && new Facts(start, game.upTo(plies)).wasTossed())
                .count();
    }

    /** A square's identities as letters, in lower case for Black. */
    String on(String name) {
        int square = Squares.parse(name);
        String letters = Kind.letters(state().identities(square));
        return Squares.has(state().pieces(Side.BLACK), square) ? Words.lower(letters) : letters;
    }

    boolean is(String square, String letters) {
        return on(square).equals(letters);
    }

    boolean can(String square, String letter) {
        return on(square).contains(letter);
    }

    /** The squares of the pieces that can be this. */
    List<String> all(String letter) {
        return Squares.names(state().occupied()).stream()
                .filter(square -> can(square, letter))
                .toList();
    }

    /** One square's identities, if another turned out to be of a kind. */
    String supposing(String square, Kind kind, String other) {
        return Kind.letters(tokens().supposing(Squares.parse(square), kind).identities(Squares.parse(other)));
    }

    Stream<Move> moves(String pattern) {
        return state().legalMoves().stream().filter(move -> move.toString().matches(pattern));
    }

    boolean legal(String pattern) {
        return moves(pattern).findAny().isPresent();
    }

    boolean tossesFor(String pattern) {
        return moves(pattern).anyMatch(state()::needsToss);
    }

    /** Where the last move's piece could have teleported to. */
    List<String> landings() {
        return Squares.names(before().state().teleports(move().from()));
    }

    boolean someLandingMates(String capture) {
        return moves(capture)
                .anyMatch(move -> Arrays.stream(Squares.each(state().teleports(move.from())))
                        .anyMatch(landing -> new Facts(start, game.play(new Ply.Teleported(move, landing))).mate()));
    }

    boolean ended(Ending.Cause cause) {
        return game.ending().filter(ending -> ending.cause() == cause).isPresent();
    }

    boolean mate() {
        return ended(Ending.Cause.CHECKMATE);
    }

    boolean visitorMovedLast() {
        return plies().size() % 2 == 1;
    }
}
