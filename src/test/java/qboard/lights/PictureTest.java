package qboard.lights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.CurrentBudget;
import qboard.board.Frame;
import qboard.board.Wiring;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.referee.Prompt;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.Script;
import qboard.trace.Replay;

class PictureTest {
    private static final String WORKED_EXAMPLE = "variant entanglement;moves a2a5 h7h4 b2b5 g7g4 c2c5";
    private static final String CAPTURE = "variant cat;moves e2e4 d7d5";
    private static final String SETTLING_CAPTURE = "variant entanglement;moves d2d4 b8c6 c2c4 c6a5 h2h3 a5b3";
    private static final Palette PALETTE = new Palette(Settings.DEFAULT);

    private static View view(String header, String events) {
        return Script.play(header, events).view();
    }

    private static int rgb(View view, String square, long nowMs) {
        return new Picture(view).frame(nowMs).rgb(Squares.parse(square));
    }

    private static int shining(Kind kind, double strength) {
        return Gamma.drive(Gamma.blend(0, PALETTE.colour(kind), strength), 60);
    }

    @Test
    void identitiesTakeTurnsInStep() {
        View view = view(WORKED_EXAMPLE, "");
        int queen = shining(Kind.QUEEN, Role.IDENTITY.strength());
        int rook = shining(Kind.ROOK, Role.IDENTITY.strength());

        for (String square : List.of("g4", "h4")) {
            assertThat(IntStream.range(0, 7).map(turn -> rgb(view, square, 49_000 + 700L * turn)))
                    .containsExactly(0, 0, queen, rook, 0, 0, 0);
        }
    }

    @Test
    void aLiftedTokenShowsWhereItWouldSettle() {
        View view = view(WORKED_EXAMPLE + " a7a6", "-a5");

        assertThat(rgb(view, "b4", 60_000)).isEqualTo(shining(Kind.QUEEN, Role.IDENTITY.strength()));
        assertThat(rgb(view, "a4", 60_000))
                .isEqualTo(Gamma.drive(Gamma.blend(0, PALETTE.colour(Hue.WHITE), Role.MOVE.strength()), 60));
        Frame frame = new Picture(view).frame(60_000);
        assertThat(IntStream.range(64, Frame.LIGHTS).filter(light -> frame.rgb(light) != 0))
                .containsExactly(65, 66, 70);
    }

    @Test
    void aPressHoldsOneIdentityOnTheWholeBoard() {
        assertThat(Script.lit(view(WORKED_EXAMPLE, "!"), Role.SPOTLIGHT))
                .contains("d7")
                .doesNotContain("a7", "b7", "c7", "a5");
        assertThat(Script.lit(view(WORKED_EXAMPLE, "! ! ! ! ! ! !"), Role.SPOTLIGHT))
                .isEmpty();
    }

    @Test
    void hintsOffHidesMovesButNotTeleports() {
        assertThat(Script.lit(view(CAPTURE + ";set hints off", "-g1"), Role.MOVE))
                .isEmpty();
        assertThat(Script.lit(view(CAPTURE + ";set hints off;coins tails", "-e4 !"), Role.TELEPORT))
                .contains("a3");
    }

    @Test
    void pickingATeleportedPieceUpAgainLightsItsSquaresAgain() {
        assertThat(Script.lit(view(CAPTURE + ";coins tails", "-e4 ! +a3 -a3"), Role.TELEPORT))
                .contains("a3", "h6");
    }

    @Test
    void stillModeShowsOnlySettledPieces() {
        Replay.Outcome outcome = Script.play(WORKED_EXAMPLE + " a7a6 a5b4;set identities still", "");

        assertThat(Script.lit(outcome.view(), Role.IDENTITY)).isEqualTo("b4 b5 c5");
        assertThat(new Picture(outcome.view()).nextChangeMs(outcome.atMs())).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aChangedMoveAndACollapseFlash() {
        assertThat(flashed(view("variant cat", "-e2 +e4 -e4 +e3"), Role.CHANGED))
                .containsExactly("e2", "e3", "e4");
        assertThat(flashed(view(WORKED_EXAMPLE + " a7a6", "-a5 +b4"), Role.SETTLED))
                .containsExactly("b4", "b5", "c5");
    }

    private static List<String> flashed(View view, Role role) {
        return Flash.of(view).stream()
                .filter(flash -> flash.role() == role)
                .flatMap(flash -> Squares.names(flash.squares()).stream())
                .toList();
    }

    private static Map<Prompt.Topic, View> everyPrompt() {
        return Stream.of(
                        view(CAPTURE, "link,down,gone"),
                        view(CAPTURE, "_"),
                        view(CAPTURE, ":show"),
                        view(CAPTURE, "-e4 -d5 !"),
                        view(CAPTURE, "!"),
                        view(CAPTURE, ":resign"),
                        view(CAPTURE, "+h5"),
                        view(CAPTURE + ";coins tails", "-e4 !"),
                        view(CAPTURE + ";coins heads", "-e4 !"),
                        view(CAPTURE, "-g1 -d5"),
                        view(CAPTURE, "-e4 -d5"),
                        view(CAPTURE + ";set opponent white 1", "computer,g1f3"),
                        view("variant classic;moves e2e4 d7d5 a2a3 f7f5", "-e4 -d5 +d5 -f5 +f5"),
                        view("variant classic;fen 8/P6k/8/8/8/8/8/K7 w - - 0 1", "-a7 +a8"),
                        view(WORKED_EXAMPLE, "!"),
                        view(CAPTURE, ""))
                .collect(Collectors.toMap(view -> view.prompt().topic(), view -> view));
    }

    @Test
    void everyPromptHasALookOfItsOwn() {
        Map<Prompt.Topic, View> prompts = everyPrompt();

        assertThat(prompts).hasSize(16);
        assertThat(prompts.values().stream().map(view -> new Picture(view).frame(60_000)))
                .doesNotHaveDuplicates();
    }

    @Test
    void nothingFlashesMoreThanThreeTimesASecond() {
        List<View> views = new ArrayList<>(everyPrompt().values());
        views.add(view(SETTLING_CAPTURE, "-c1"));
        for (View view : views) {
            Picture picture = new Picture(view);
            List<Frame> frames = LongStream.range(0, 800)
                    .mapToObj(tick -> picture.frame(10 * tick))
                    .toList();
            for (int light = 0; light < Frame.LIGHTS; light++) {
                List<Integer> rises = rises(frames, light);
                for (int i = 3; i < rises.size(); i++) {
                    assertThat(10 * (rises.get(i) - rises.get(i - 3)))
                            .as("%s, light %d", view.prompt().topic(), light)
                            .isGreaterThanOrEqualTo(1_000);
                }
            }
        }
    }

    /** The ticks at which a light turns from dimming to brightening by more than rounding explains. */
    private static List<Integer> rises(List<Frame> frames, int light) {
        List<Integer> rises = new ArrayList<>();
        boolean rising = false;
        int turningLevel = 0;
        for (int tick = 0; tick < frames.size(); tick++) {
            int rgb = frames.get(tick).rgb(light);
            int level = (rgb >> 16) + (rgb >> 8 & 0xFF) + (rgb & 0xFF);
            if (rising ? level < turningLevel - 6 : level > turningLevel + 6) {
                rising = !rising;
                if (rising) {
                    rises.add(tick);
                }
            }
            turningLevel = rising ? Math.max(turningLevel, level) : Math.min(turningLevel, level);
        }
        return rises;
    }

    @Test
    void dimHintsSurviveGammaAndTheCurrentLimit() {
        Frame frame = new Picture(view("variant entanglement;set brightness 1", "")).frame(0);
        Frame onStrip = Wiring.DEFAULT.decode(new CurrentBudget(85).limit(Wiring.DEFAULT.encode(frame)));

        assertThat(Arrays.stream(Squares.each(Squares.START)).map(onStrip::rgb)).doesNotContain(0);
    }

    @Test
    void aCaptureThatSettlesShowsItsRedAndItsKindInTurn() {
        View view = view(SETTLING_CAPTURE, "-c1");

        assertThat(rgb(view, "b3", 60_000)).isEqualTo(Gamma.drive(PALETTE.colour(Role.CAPTURE), 60));
        assertThat(rgb(view, "b3", 60_500)).isEqualTo(shining(Kind.KNIGHT, Role.IDENTITY.strength()));
    }

    @ParameterizedTest
    @CsvSource({"cat, BLUE", "entanglement, WHITE", "haft, WHITE"})
    void theComputersMoveHopsFromItsPieceToItsSquare(String variant, Hue hue) {
        View view = view("variant " + variant + ";set opponent white 1", "computer,g1f3");
        int full = Gamma.drive(PALETTE.colour(hue), 60);

        assertThat(rgb(view, "g1", 14_000)).isEqualTo(rgb(view, "f3", 14_700)).isEqualTo(full);
        assertThat(rgb(view, "f3", 14_000)).isEqualTo(rgb(view, "g1", 14_700)).isNotIn(0, full);
    }

    @Test
    void amongIdentitiesNoOtherLightHasASteadyColour() {
        int seen = 0;
        for (View view : Moments.ALL) {
            Picture picture = new Picture(view);
            List<Glow> glows = IntStream.range(0, Squares.COUNT)
                    .mapToObj(picture::glow)
                    .flatMap(Optional::stream)
                    .toList();
            if (!Script.lit(view, Role.IDENTITY).isEmpty()) {
                seen++;
                assertThat(glows)
                        .filteredOn(glow -> glow.kinds() == 0 && glow.motion() == Motion.STEADY)
                        .allMatch(glow -> isGrey(glow.colours().get(0)));
            }
        }
        assertThat(seen).isGreaterThan(1_000);
    }

    private static boolean isGrey(int rgb) {
        IntSummaryStatistics parts =
                IntStream.of(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF).summaryStatistics();
        return parts.getMax() - parts.getMin() < 16;
    }

    /** What paper and the colour test take for a light is what the board shows. */
    @Test
    void aGlowHasTheColoursThatItsLightReaches() {
        for (View view : everyPrompt().values()) {
            Picture picture = new Picture(view);
            List<Frame> frames = LongStream.range(600, 700)
                    .mapToObj(tick -> picture.frame(100 * tick).meant())
                    .toList();
            IntStream.range(0, Frame.LIGHTS)
                    .forEach(light -> assertThat(frames)
                            .map(frame -> frame.rgb(light))
                            .containsAll(picture.glow(light).map(Glow::colours).orElse(List.of(0))));
        }
    }

    @Test
    void everyStepOfBrightnessGivesMoreLightAndMeansTheSameColours() {
        List<Frame> frames = IntStream.rangeClosed(1, 100)
                .mapToObj(percent -> new Picture(view(CAPTURE + ";set brightness " + percent, "-e4")).frame(60_000))
                .toList();

        assertThat(frames)
                .map(frame -> frame.rgb(Squares.parse("e4")))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(frames).map(Frame::meant).containsOnly(frames.get(0).meant());
    }
}
