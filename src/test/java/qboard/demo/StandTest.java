package qboard.demo;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.Lamps;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.trace.InputLines;

class StandTest {
    private static final GameRecord IN_PLAY =
            GameRecord.of(Game.start(Variant.CAT).play("e4 e5"));

    @ParameterizedTest
    @ValueSource(longs = {0, Squares.START, 0x0012_3456_789A_BCDEL})
    void attractPlaysBothVariantsOverAnyPieces(long pieces) {
        Booth booth = new Booth(IN_PLAY, Booth.demo(), pieces).pass(5_000);
        Map<Variant, Integer> longest = new EnumMap<>(Variant.class);
        for (int second = 0; second < 400; second++) {
            View view = booth.pass(1_000).view();
            longest.merge(view.shown().variant(), view.shown().length(), Math::max);
            assertThat(booth.phase()).isEqualTo(Show.Phase.ATTRACT);
            assertThat(booth.detail()).isNotEmpty();
            assertThat(booth.lit(Role.STRAY)).isEmpty();
            assertThat(view.kept()).isSameAs(IN_PLAY);
        }
        assertThat(longest).containsOnlyKeys(Variant.CAT, Variant.ENTANGLEMENT);
        assertThat(longest.values()).allMatch(plies -> plies > 10);
        assertThat(booth.show().tosses()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-e2", "+a5", "press"})
    void attractYieldsAtTheFirstEdge(String event) {
        Booth booth = Booth.started().pass(20_000);
        booth.give(InputLines.parseSensed(event));
        assertThat(booth.phase()).isEqualTo(Show.Phase.CHOOSE);
        assertThat(booth.pass(100).hands("release").pass(2_000).phase()).isEqualTo(Show.Phase.CHOOSE);
    }

    @Test
    void aPieceThatRestsOnAColourChoosesItsScene() {
        Booth booth = Booth.started().hands("-e2 +b4 -b4 +c4 -c4").pass(2_000);
        assertThat(booth.lit(Role.NEXT_OFFER)).containsExactly("b4");
        assertThat(booth.lit(Role.OFFER)).containsOnly("c4", "d4", "e4", "f4", "g4", "c6", "d6", "e6", "f6");
        assertThat(booth.hands("+d4").pass(1_000).show().sign().title()).isEqualTo("A collapse");
        assertThat(booth.hold().phase()).isEqualTo(Show.Phase.CHOOSE);
    }

    private static String language(Booth booth) {
        return booth.view().settings().get(Setting.LANGUAGE);
    }

    private static List<String> languages(Booth booth) {
        return booth.show().sign().languages().stream()
                .map(offer -> offer.tag() + " " + Squares.name(offer.square()))
                .toList();
    }

    @Test
    void aVisitorsLanguageLastsUntilAttract() {
        Booth booth = Booth.started().hands("-e2 +d6 -d6").pass(1_000);
        assertThat(languages(booth)).containsExactly("en c6", "de d6", "fr e6", "es f6");
        assertThat(language(booth)).as("after a slide").isEqualTo("en");

        assertThat(booth.hands("+e6").pass(1_000).phase()).isEqualTo(Show.Phase.CHOOSE);
        assertThat(booth.hands("-e6 +b4").pass(1_000).arrange().pass(1_000).phase())
                .isEqualTo(Show.Phase.PLAY);
        assertThat(language(booth)).isEqualTo("fr");
        assertThat(booth.view().keptSettings().get(Setting.LANGUAGE)).isEqualTo("en");

        assertThat(booth.pass(71_000).phase()).isEqualTo(Show.Phase.ATTRACT);
        assertThat(language(booth)).isEqualTo("en");
    }

    @Test
    void theStandsOwnLanguageIsOfferedAndComesBack() {
        Booth booth = Booth.started().press();
        booth.command("set language pt-BR");
        assertThat(booth.command("demo language DE")).isEmpty();
        assertThat(language(booth)).isEqualTo("de");
        assertThat(languages(booth)).hasSize(5).endsWith("pt-BR g6");

        booth.command("demo test");
        assertThat(booth.pass(5_000).phase()).isEqualTo(Show.Phase.ATTRACT);
        assertThat(language(booth)).isEqualTo("pt-BR");
    }

    @Test
    void piecesThatStandAboutChooseNoLanguage() {
        Booth booth = new Booth(IN_PLAY, Booth.demo(), Squares.parseAll(List.of("d6", "e6"))).pass(20_000);
        booth.command("demo bypass c6");

        booth.hands("-d6").pass(2_000).hands("+d6").pass(2_000).hands("-e6 +e6").pass(2_000);

        assertThat(language(booth)).isEqualTo("en");
        assertThat(languages(booth)).containsExactly("en b6", "de f6", "fr g6", "es h6");
    }

    @Test
    void aDemoNamesTheCoinThatItUses() {
        Booth booth = new Booth(IN_PLAY, Programme.PLAIN, IN_PLAY.game().state().occupied());
        booth.command("set coin real");
        for (String order : List.of("demo test", "demo attract", "demo choose", "demo scene first-toss")) {
            booth.command(order);
            assertThat(booth.view().settings().text(Setting.COIN)).as(order).isEqualTo("board");
        }
        assertThat(booth.command("set coin real").orElseThrow()).contains("tosses by itself");
        booth.command("demo stop");
        assertThat(booth.view().settings().text(Setting.COIN)).isEqualTo("real");
    }

    @Test
    void attractAsksForNoButtonThatIsNotThere() {
        Booth booth = Booth.started().pass(20_000);
        booth.give(new Input.Fitted(Lamps.FULL, false, false));
        assertThat(booth.instruction()).isEqualTo("Lift any piece to play");
    }

    @Test
    void aCountdownResetsAnIdleStandAndATouchStopsIt() {
        Booth booth = Booth.playing("first-toss").press();
        assertThat(booth.pass(59_000).show().secondsLeft()).isZero();
        assertThat(booth.pass(1_000).show().secondsLeft()).isEqualTo(10);
        assertThat(booth.lit(Role.COUNTDOWN)).hasSize(28);
        assertThat(booth.pass(5_000).lit(Role.COUNTDOWN)).hasSize(14);

        assertThat(booth.press().show().secondsLeft()).isZero();
        assertThat(booth.pass(69_000).phase()).isEqualTo(Show.Phase.PLAY);
        assertThat(booth.pass(1_000).phase()).isEqualTo(Show.Phase.ATTRACT);
    }

    @Test
    void aFlickeringSquareIsNamedAndKeepsNobodyAwake() {
        Booth booth = Booth.started();
        for (int flicker = 0; flicker < 40; flicker++) {
            booth.hands("+h5 -h5").pass(3_000);
        }
        assertThat(booth.phase()).isEqualTo(Show.Phase.ATTRACT);
        assertThat(booth.show().notes()).singleElement().asString().startsWith("Flickering: h5");
        assertThat(booth.hands("-e2").phase()).isEqualTo(Show.Phase.CHOOSE);
    }

    @Test
    void onlyTheGestureOpensTheMenu() {
        Booth booth = Booth.playing("collapse");
        assertThat(booth.hands("press").pass(9_000).hands("release").view().overlay())
                .isNull();
        assertThat(booth.hands("press -a1 +a1 -b1 +b1 -h1 +h1")
                        .pass(3_000)
                        .view()
                        .overlay())
                .isNull();
        assertThat(booth.hands("release").gesture().phase()).isEqualTo(Show.Phase.VOLUNTEER);
        assertThat(booth.lit(Role.MENU)).hasSize(7);
        assertThat(booth.pass(21_000).phase()).isEqualTo(Show.Phase.PLAY);
    }

    @Test
    void aDeadSquareIsBypassedOnTheSpot() {
        Booth booth = Booth.started();
        booth.command("demo scene first-toss");
        booth.arrange().hands("-d6").pass(2_000);
        assertThat(booth.phase()).isEqualTo(Show.Phase.SET_UP);

        booth.gesture().choose("bypass a square", "bypass d6").pass(1_000);
        assertThat(booth.show().notes()).singleElement().asString().startsWith("Bypassed: d6");
        assertThat(booth.hands("-d3").press().show().tosses()).hasSize(1);

        booth.gesture().choose("bypass a square", "file d", "use d6 again");
        assertThat(booth.show().bypassed()).isZero();
    }

    @Test
    void anOfferStepsAsideFromABypassedSquare() {
        Booth booth = Booth.started().press();
        booth.command("demo bypass b4");
        assertThat(booth.hands("+b3").pass(1_000).show().sign().title()).isEqualTo("A first toss");
    }

    @Test
    void theSelfTestShowsThreeColoursAndPasses() {
        Booth booth = Booth.started();
        for (Role colour : List.of(Role.TEST_RED, Role.TEST_GREEN, Role.TEST_BLUE)) {
            assertThat(booth.lit(colour)).hasSize(Squares.COUNT);
            booth.pass(600);
        }
        assertThat(booth.instruction()).isEqualTo("Ready!");
        assertThat(booth.pass(2_000).phase()).isEqualTo(Show.Phase.ATTRACT);
        assertThat(booth.show().notes()).isEmpty();
    }

    @Test
    void theSelfTestNamesASilentSquareAndAFailedCoin() {
        Booth booth = new Booth(IN_PLAY, Booth.demo(), Squares.START & ~Squares.bit(Squares.parse("c7")));
        booth.coins(new Input.CoinFailed("it is stuck")).pass(2_000);
        assertThat(booth.lit(Role.STRAY)).containsExactly("c7");
        assertThat(booth.pass(9_000).phase()).isEqualTo(Show.Phase.ATTRACT);
        assertThat(String.join(" ", booth.show().notes())).contains("sensed on c7", "it is stuck");
    }

    @Test
    void theSelfTestAccusesNoSquareOfTheGameThatWaits() {
        Game game = Game.start(Variant.CAT).play("e2e4 d7d5 e4d5");
        Booth booth = new Booth(GameRecord.of(game), Booth.demo(), game.state().occupied());

        assertThat(booth.pass(2_000).instruction()).isEqualTo("Ready!");
        assertThat(booth.show().notes()).isEmpty();
    }

    @Test
    void aLostLinkIsToldAndAttractGoesOnOnTheScreen() {
        Booth booth = Booth.playing("first-toss");
        booth.give(new Input.Link(false, "plug it in"));
        assertThat(booth.instruction()).isEqualTo("The board does not answer");
        assertThat(booth.pass(80_000).view().shown().length()).isPositive();
        assertThat(booth.instruction()).isEqualTo("The board does not answer");
        assertThat(booth.show().notes()).containsExactly("The board does not answer: plug it in");
    }

    @Test
    void theFirstReleasesPressesStillBeginTheDemo() {
        Booth booth = new Booth(IN_PLAY, Programme.PLAIN, IN_PLAY.game().state().occupied());
        booth.hold();
        for (int presses : List.of(7, 7, 1)) {
            IntStream.range(0, presses).forEach(step -> booth.press());
            booth.hold();
        }
        assertThat(booth.phase()).isEqualTo(Show.Phase.SELF_TEST);
    }

    @Test
    void thePlayersGameWaitsWithItsClocksStopped() {
        Settings timed = Settings.DEFAULT.with("clock 5+0");
        GameRecord start = Referee.fresh(IN_PLAY.game(), timed);
        Booth booth = new Booth(start, Programme.PLAIN, start.game().state().occupied());
        booth.pass(10_000).hold().choose("more", "more", "demo");
        long leftMs = requireNonNull(booth.view().kept().clocks()).whiteMs();
        assertThat(leftMs).isBetween(270_000L, 290_000L);

        assertThat(booth.pass(400_000).phase()).isEqualTo(Show.Phase.ATTRACT);
        booth.command("demo scene first-toss");
        booth.arrange().pass(1_000).hands("-d3").press().gesture().choose("leave the demo", "yes");
        assertThat(booth.view().show()).isNull();
        assertThat(booth.view().record().samePlayAs(start)).isTrue();
        assertThat(booth.lit(Role.MISSING)).contains("e4", "e5");
        assertThat(requireNonNull(booth.pass(9_000).view().record().clocks()).whiteMs())
                .isEqualTo(leftMs);
        assertThat(booth.arrange().move("g1f3").view().shown().moves()).containsExactly("e2e4", "e7e5", "g1f3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            demo dance       | use test, attract
            demo scene       | demo scene first-toss
            demo scene waltz | is no scene; use first-toss
            demo bypass z9   | is not a square
            demo language xx | use en, de, fr or es
            """)
    void aBadOrderIsRefusedInAndOutOfADemo(String command, String reason) {
        Booth playing = new Booth(IN_PLAY, Programme.PLAIN, 0);
        assertThat(playing.command(command).orElseThrow()).contains(reason);
        assertThat(playing.view().show()).isNull();
        assertThat(Booth.started().command(command).orElseThrow()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"new", "takeback", "resign", "draw", "move e2e4", "set opponent black 3", "set clock 1+0"})
    void noCommandReachesTheWaitingGame(String command) {
        Booth booth = new Booth(IN_PLAY, Booth.demo(), 0);
        assertThat(booth.command(command)).isPresent();
        booth.command("demo stop");
        assertThat(booth.view().record()).isEqualTo(IN_PLAY);
    }

    @Test
    void whatTheVolunteerSetsStaysInTheDemo() {
        Booth booth = new Booth(IN_PLAY, Programme.PLAIN, IN_PLAY.game().state().occupied());
        booth.command("set brightness 80");
        booth.command("demo menu");
        booth.choose("brightness", "25%").command("set coin system");
        assertThat(booth.view().settings().text(Setting.BRIGHTNESS)).isEqualTo("25");
        assertThat(booth.view().settings().text(Setting.COIN)).isEqualTo("system");
        assertThat(booth.view().keptSettings().text(Setting.BRIGHTNESS)).isEqualTo("80");

        booth.command("demo stop");

        assertThat(booth.view().settings().text(Setting.BRIGHTNESS)).isEqualTo("80");
        assertThat(booth.view().settings().text(Setting.COIN)).isEqualTo("board");
    }

    @Test
    void deadLightsAreToldInEveryModeUntilTheyWork() {
        Booth booth = new Booth(IN_PLAY, Programme.PLAIN, IN_PLAY.game().state().occupied());
        booth.give(new Input.Lights("the bus is gone; turn it on"));
        booth.command("demo");
        assertThat(booth.show().notes()).containsExactly("The lights do not work: the bus is gone; turn it on.");
        booth.command("demo stop");
        assertThat(booth.view().alerts()).containsExactly(View.Alert.LIGHTS);
        assertThat(booth.view().prompt().text())
                .isEqualTo("White to move. The lights do not work: the bus is gone; turn it on.");

        booth.give(new Input.Lights(""));

        assertThat(booth.view().alerts()).isEmpty();
    }
}
