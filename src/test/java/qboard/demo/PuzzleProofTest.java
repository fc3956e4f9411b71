package qboard.demo;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Holds each puzzle to its words by trying every move, every defence and both sides of every toss. */
class PuzzleProofTest {
    private static Stream<Script> all() {
        return Course.all().stream().filter(Script::puzzle);
    }

    static Stream<Named<Script>> puzzles() {
        return all().map(puzzle -> Named.of(puzzle.name(), puzzle));
    }

    @Test
    void everyFileIsOnOffer() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/qboard/demo/puzzles"))) {
            assertThat(Stream.concat(all().map(puzzle -> puzzle.name() + ".scene"), Stream.of("index.txt")))
                    .hasSizeGreaterThan(30)
                    .containsExactlyInAnyOrderElementsOf(
                            files.map(file -> file.getFileName().toString()).toList());
        }
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theSolutionsAreExactlyTheMovesThatDoWhatItAsks(Script puzzle) {
        Game game = puzzle.opening();
        assertThat(game.state().toMove()).isEqualTo(Side.WHITE);
        List<Move> found = switch (puzzle.invitation().key()) {
            case "puzzle.mate.about" -> mateInOne(puzzle);
            case "puzzle.mate-in-two.about" -> mateInTwo(puzzle);
            case "puzzle.settle.about" -> settlingMost(game.state());
            case "puzzle.king.about" -> findingTheKing(game.state());
            default -> throw new AssertionError("no search proves: " + puzzle.about());
        };
        assertThat(puzzle.solution()).containsExactlyInAnyOrderElementsOf(found);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void itIsSolvedAtTheBoardWhicheverWayTheCoinFalls(Script puzzle) {
        for (boolean heads : List.of(true, false)) {
            Booth booth = new Booth(GameRecord.of(Game.start(Variant.CAT)), Programme.PLAIN, 0);
            Input toss = new Input.Tossed(heads, "noise");
            booth.coins(toss, toss, toss).command("lesson " + puzzle.name());
            booth.arrange().pass(1_000);
            for (int plies = 0; plies < 6 && lesson(booth).phase() == Show.Phase.PLAY; plies++) {
                booth.make(nextPly(puzzle, booth)).pass(1_000);
            }
            assertThat(lesson(booth).solved())
                    .as("%s: %s", toss, booth.view().prompt().text())
                    .isTrue();
        }
    }

    private static LessonView lesson(Booth booth) {
        return (LessonView) requireNonNull(booth.view().mode());
    }

    private static Ply nextPly(Script puzzle, Booth booth) {
        Game game = booth.view().shown();
        Move owed = booth.view().owed();
        int left = puzzle.turns() - (game.length() - puzzle.opening().length()) / 2;
        if (game.state().toMove() == Side.BLACK) {
            return requireNonNull(booth.view().proposal());
        }
        if (owed != null) {
            return afterTails(game.state(), owed)
                    .filter(ply -> won(game.play(ply), left - 1))
                    .findFirst()
                    .orElseThrow();
        }
        return new Ply.Played(
                left == puzzle.turns()
                        ? puzzle.solution().get(0)
                        : game.state().legalMoves().stream()
                                .filter(move -> wins(game, move, left))
                                .findFirst()
                                .orElseThrow());
    }

    private static List<Move> mateInOne(Script puzzle) {
        Game game = puzzle.opening();
        GameState state = game.state();
        Move solution = puzzle.solution().get(0);
        boolean tempted = state.legalMoves().stream()
                .anyMatch(move -> won(game.play(new Ply.Played(move)), 0) && !wins(game, move, 1));
        String moral = state.inCheck()
                ? "in-check"
                : !state.needsToss(solution) ? "no-toss" : tempted ? "right-capture" : "both-sides";
        assertThat(puzzle.closings().get(0).words().key()).isEqualTo("puzzle.mate." + moral);
        assertThat(state.victim(solution) != Squares.NONE || tempted)
                .as("a capture is the point")
                .isTrue();
        return mating(puzzle, 1);
    }

    private static List<Move> mateInTwo(Script puzzle) {
        assertThat(canWin(puzzle.opening(), 1)).as("a shorter mate").isFalse();
        return mating(puzzle, 2);
    }

    private static List<Move> mating(Script puzzle, int moves) {
        assertThat(puzzle.goal()).isEqualTo(Script.Goal.MATE);
        assertThat(puzzle.turns()).isEqualTo(moves);
        Game game = puzzle.opening();
        return game.state().legalMoves().stream()
                .filter(move -> wins(game, move, moves))
                .toList();
    }

    private static boolean canWin(Game game, int moves) {
        return game.ending().isEmpty() && game.state().legalMoves().stream().anyMatch(move -> wins(game, move, moves));
    }

    /** After tails White picks the square. */
    private static boolean wins(Game game, Move move, int moves) {
        return won(game.play(new Ply.Played(move)), moves - 1)
                && (!game.state().needsToss(move)
                        || afterTails(game.state(), move).anyMatch(ply -> won(game.play(ply), moves - 1)));
    }

    /** With Black to move, and so many moves left to White. */
    private static boolean won(Game game, int moves) {
        if (game.ending().isPresent()) {
            return game.ending().get().winner() == Side.WHITE;
        }
        return moves > 0 && defences(game.state()).allMatch(ply -> canWin(game.play(ply), moves));
    }

    /** Even forfeiting the turn on purpose is one. */
    private static Stream<Ply> defences(GameState state) {
        return Stream.of(
                        state.legalMoves().stream().<Ply>map(Ply.Played::new),
                        state.legalMoves().stream().filter(state::needsToss).flatMap(move -> afterTails(state, move)),
                        Stream.<Ply>of(new Ply.Forfeited()).filter(ply -> state.declaresCaptures()))
                .flatMap(plies -> plies);
    }

    private static Stream<Ply> afterTails(GameState state, Move capture) {
        return Stream.concat(
                state.tossed(capture, false).stream(),
                Arrays.stream(Squares.each(state.teleports(capture.from())))
                        .mapToObj(landing -> new Ply.Teleported(capture.withoutPromotion(), landing)));
    }

    @Test
    void theSearchTellsLuckFromCertainty() {
        Game game = Game.start(Variant.CAT, "6rk/7p/7N/8/8/6R1/8/4K3 w - - 0 1");
        Move capture = new Move(Squares.parse("g3"), Squares.parse("g8"));

        assertThat(won(game.play(new Ply.Played(capture)), 0)).isTrue();
        assertThat(wins(game, capture, 1)).isFalse();
    }

    private static List<Move> settlingMost(GameState state) {
        long most = state.legalMoves().stream()
                .mapToLong(move -> settledBy(state, move))
                .max()
                .orElseThrow();
        assertThat(most).as("more than the token that moves").isGreaterThan(1);
        return state.legalMoves().stream()
                .filter(move -> settledBy(state, move) == most)
                .toList();
    }

    private static long settledBy(GameState before, Move move) {
        GameState after = before.after(new Ply.Played(move));
        return Arrays.stream(Squares.each(after.occupied()))
                .filter(square -> Integer.bitCount(after.identities(square)) == 1)
                .filter(square -> Integer.bitCount(before.identities(square == move.to() ? move.from() : square)) > 1)
                .count();
    }

    private static List<Move> findingTheKing(GameState state) {
        assertThat(placesOfBlacksKing(state)).isGreaterThan(1);
        return state.legalMoves().stream()
                .filter(move -> placesOfBlacksKing(state.after(new Ply.Played(move))) == 1)
                .toList();
    }

    private static long placesOfBlacksKing(GameState state) {
        return Arrays.stream(Squares.each(state.pieces(Side.BLACK)))
                .filter(square -> (state.identities(square) & Kind.KING.bit()) != 0)
                .count();
    }
}
