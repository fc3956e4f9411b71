package qboard.lights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.Script;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

class FewLightsTest {
    private static final String CAPTURE = "variant cat;moves e2e4 d7d5";
    private static final String ROOK = "variant cat;fen 7k/6pp/8/8/8/8/p5PP/R6K w - - 0 1";
    private static final String TOKENS = "variant entanglement;moves a2a5 h7h4 b2b5 g7g4 c2c5 a7a6 a5b4";

    private static View view(String lamps, String header, String events) {
        String game = header.replace("CAPTURE", CAPTURE).replace("ROOK", ROOK).replace("TOKENS", TOKENS);
        return Script.play(game + ";fitted " + lamps + " no-button other", events)
                .view();
    }

    private static long squares(String names) {
        return Squares.parseAll(Words.split(names));
    }

    private static long lit(Frame frame) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT).filter(square -> frame.rgb(square) != 0));
    }

    private static IntStream cornersOf(int square) {
        return IntStream.of(0, 1, 9, 10).map(offset -> 9 * Squares.rank(square) + Squares.file(square) + offset);
    }

    /** As a player reads it, from the 81 lights alone. */
    private static long read(Frame frame) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(square -> cornersOf(square).allMatch(corner -> frame.corner(corner) != 0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            variant cat                     | ''              | e1                      | ''
            CAPTURE                         | ''              | d5                      | ''
            CAPTURE                         | -e4             | e4 e5                   | d5
            CAPTURE                         | -e4 -d5         | e4                      | d5
            CAPTURE;coins heads             | -e4 -d5 !       | d5                      | ''
            CAPTURE;coins heads             | -e4 !           | d5                      | ''
            CAPTURE                         | -e4 -d5 !       | ''                      | d4 e4 d5 e5
            CAPTURE                         | -g1 -d5         | a1 b2 c3 d4 e5 f6 g7 h8 a8 b7 c6 d5 e4 f3 g2 h1 | ''
            CAPTURE                         | -g1 +g4         | g1                      | g4
            CAPTURE                         | _ ! !           | c3                      | ''
            CAPTURE;set opponent white 1    | computer,g1f3   | f3                      | g1
            CAPTURE                         | :resign         | a8 b8 c8 d8 e8 f8 g8 h8 | e1
            variant cat;moves e2e4 f7f6     | -d1 +h5         | h5                      | e8
            variant classic;moves e2e4 d7d5 | -e4 4000 wait   | a1 h1 a8 h8             | e4 d5
            variant cat                     | -d7 +d5         | ''                      | a1 h1 a8 h8
            """)
    void oneColourSaysOneThingAtATime(String header, String events, String steady, String blinking) {
        Picture picture = new Picture(view("squares-mono-750", header, events));

        assertThat(Squares.names(lit(picture.frame(0)))).isEqualTo(Squares.names(squares(steady + " " + blinking)));
        assertThat(Squares.names(lit(picture.frame(1_000)))).isEqualTo(Squares.names(squares(steady)));
        assertThat(picture.nextChangeMs(0)).isEqualTo(blinking.isEmpty() ? Long.MAX_VALUE : 1_000);
    }

    @Test
    void tailsLightsJustTheLandingsAndThoseThatCheckBlink() {
        View view = view("squares-mono-200", "ROOK;coins tails", "-a1 -a2 !");
        Picture picture = new Picture(view);

        assertThat(lit(picture.frame(0))).isEqualTo(view.shown().state().teleports(Squares.parse("a1")));
        assertThat(lit(picture.frame(0)) ^ lit(picture.frame(500))).isEqualTo(squares("a8 b8 c8 d8 e8 f8 g8"));
    }

    @Test
    void pressesStepThroughTheIdentitiesAndNameThem() {
        assertThat(view("squares-mono", "TOKENS", "").prompt().text()).contains("Press the button to see");
        View rooks = view("squares-mono", "TOKENS", "! ! !");
        Picture picture = new Picture(rooks);

        assertThat(rooks.prompt().text()).startsWith("Lit: where the rooks can be.");
        assertThat(Squares.names(lit(picture.frame(0))))
                .contains("b5", "c5", "g4", "h4")
                .doesNotContain("b4", "a1");
        assertThat(lit(picture.frame(0)) ^ lit(picture.frame(500))).isEqualTo(squares("b5 c5"));
    }

    @Test
    void onCornersADoubleStepIsItsPieceThenItsSquareThenAPause() {
        Picture picture = new Picture(view("corners-mono-750", "variant cat;set opponent white 1", "computer,e2e4"));

        assertThat(LongStream.range(0, 4).map(beat -> read(picture.frame(1_000 * beat))))
                .containsExactly(squares("e2"), squares("e4"), 0L, squares("e2"));
    }

    @Property(tries = 1_500, seed = "15")
    void cornersNeverFakeASquareNorLeaveOneOut(@ForAll long seed, @ForAll boolean colour, @ForAll boolean slow) {
        Random random = new Random(seed);
        long steady = scattered(random);
        long blinking = scattered(random) & (random.nextBoolean() ? steady : ~steady);
        FullColour full =
                new FullColour(new Marks(), List.of(), new Palette(Settings.DEFAULT), 1 + random.nextInt(100));
        List<Frame> beats = new FewLights(
                        new Focus(Signal.TELEPORT, steady, blinking),
                        full,
                        new Lamps(Lamps.Layout.CORNERS, colour, slow ? 750 : 200))
                .beats();

        long seen = 0;
        long afterDark = 0;
        for (int beat = 0; beat < beats.size(); beat++) {
            Frame frame = beats.get(beat);
            long read = read(frame);
            assertThat(IntStream.range(0, Frame.CORNERS)
                            .filter(corner -> frame.corner(corner) != 0)
                            .toArray())
                    .as("no corner is lit but for a whole square")
                    .isEqualTo(IntStream.of(Squares.each(read))
                            .flatMap(FewLightsTest::cornersOf)
                            .distinct()
                            .sorted()
                            .toArray());
            seen |= read;
            afterDark |= read(beats.get(Math.floorMod(beat - 1, beats.size()))) == 0 ? read : 0;
        }
        assertThat(seen).isEqualTo(steady | blinking);
        long comesAndGoes = read(beats.get(0)) & ~read(beats.get(1));
        boolean pauses = beats.stream().anyMatch(frame -> read(frame) == 0);
        if (blinking != 0) {
            assertThat(pauses ? afterDark : comesAndGoes).isEqualTo(blinking);
        }
        assertThat(read(beats.get(0)) == 0).as("it begins dark").isEqualTo(seen == 0);
    }

    /** The figure in docs/accuracy.md. */
    @Test
    void onCornersATeleportHasFewParts() {
        Random random = new Random(15);
        int[] teleportsByParts = new int[Squares.COUNT];
        for (int played = 0; played < 40; played++) {
            GameState state = Game.start(Variant.CAT).state();
            for (int ply = 0; ply < 80 && !state.legalMoves().isEmpty(); ply++) {
                for (Move move : state.legalMoves()) {
                    if (state.needsToss(move)) {
                        teleportsByParts[
                                Corners.parts(state.teleports(move.from())).size()]++;
                    }
                }
                state = state.after(new Ply.Played(
                        state.legalMoves().get(random.nextInt(state.legalMoves().size()))));
            }
        }
        assertThat(IntStream.of(teleportsByParts).sum()).isEqualTo(12_790);
        assertThat(100.0 * teleportsByParts[3] / 12_790).isBetween(72.5, 73.5);
        assertThat(IntStream.of(teleportsByParts).skip(5).sum()).isZero();
    }

    /** From a square or two to nearly all. */
    private static long scattered(Random random) {
        double share = Math.pow(random.nextDouble(), 2);
        return Squares.setOf(IntStream.range(0, Squares.COUNT).filter(square -> random.nextDouble() < share));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"squares-rgb-750", "squares-rgb-200", "squares-mono-750", "corners-mono-750", "corners-rgb-200"})
    void aPacedBoardShowsEveryFrameHoweverLateItGetsTheFirst(String id) {
        int frameMs = Lamps.parse(id).frameMs();
        for (View view : List.of(
                view(id, "CAPTURE;coins tails", "-e4 -d5 !"), view(id, "TOKENS", "! ! !"), view(id, "TOKENS", "-h4"))) {
            Picture picture = new Picture(view, null, 5_123);
            List<Frame> drawn = new ArrayList<>();
            List<Frame> shown = new ArrayList<>();
            long freeMs = 5_123L + frameMs;
            for (long atMs = 5_123; atMs < 30_000; atMs = picture.nextChangeMs(atMs)) {
                long sentMs = Math.max(atMs, freeMs);
                drawn.add(picture.frame(atMs));
                shown.add(picture.frame(sentMs));
                freeMs = sentMs + frameMs;
            }
            assertThat(shown).isEqualTo(drawn);
        }
    }

    @Test
    void aNewPatternBeginsAtOnceAndTheSameOneKeepsTime() {
        Picture declared = new Picture(view("squares-mono-750", "CAPTURE", "-e4 -d5"), null, 1_300);
        Picture same = new Picture(view("squares-mono-750", "CAPTURE", "-e4 -d5 +d5"), declared, 2_400);
        Picture other = new Picture(view("squares-mono-750", "CAPTURE", "-e4"), declared, 2_400);

        assertThat(lit(same.frame(2_400))).isEqualTo(squares("e4"));
        assertThat(lit(other.frame(2_400))).isEqualTo(squares("e4 e5 d5"));
    }

    @Test
    void withNoLightsTheFullPictureIsStillThere() {
        Picture picture = new Picture(view("none", "CAPTURE", "-e4"));

        assertThat(picture.frame(0)).isEqualTo(Frame.DARK);
        assertThat(picture.inFull().frame(0))
                .isEqualTo(new Picture(Script.play(CAPTURE, "-e4").view()).frame(0));
    }
}
