package qboard.demo;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Clocks;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.json.LessonJson;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.TextReader;
import qboard.trace.Replay;
import qboard.trace.Trace;
import qboard.trace.TraceFiles;
import qboard.variant.Ply;

class LessonTest {
    @TempDir
    Path folder;

    private static Booth atPlay() {
        return new Booth(GameRecord.of(Game.start(Variant.CAT)), Programme.PLAIN, Squares.START);
    }

    /** Does whatever the lights ask for, until the lesson ends. */
    private static Booth followTheLights(Booth booth) {
        booth.arrange().pass(1_000);
        for (int step = 0; step < 20 && booth.phase() == Show.Phase.PLAY; step++) {
            List<String> lit = booth.lit(Role.SUGGESTED);
            if (booth.view().owed() != null && !lit.isEmpty()) {
                booth.hands("+" + lit.get(0)).pass(500);
            } else if (lit.isEmpty()) {
                booth.make(booth.anyPly(new Random(step)));
            } else {
                handle(booth, lit.get(0));
            }
        }
        return booth;
    }

    private static void handle(Booth booth, String from) {
        booth.hands("-" + from);
        Move declared = booth.view().declared();
        List<String> lit = booth.lit(Role.SUGGESTED);
        if (booth.instruction().startsWith("Watch")) {
            booth.hands("+" + from);
        } else if (declared != null) {
            booth.hands("+" + from).make(new Ply.Played(declared));
        } else {
            booth.hands("+" + from).make(booth.view().shown().state().read(from + lit.get(0)));
        }
    }

    @Test
    void aLessonIsChosenAndFinishedBySensorsAndButtonAlone() {
        Settings timed = Settings.DEFAULT.with("clock 5+0");
        try (TraceFiles trace = TraceFiles.in(folder)) {
            Booth booth = new Booth(
                    Referee.fresh(Game.start(Variant.CAT), timed), timed, Programme.PLAIN, Squares.START, trace);
            booth.move("e2e4").move("e7e5").hold().choose("more", "more", "lessons");
            GameRecord kept = booth.view().kept();
            assertThat(booth.phase()).isEqualTo(Show.Phase.CHOOSE);
            assertThat(booth.lit(Role.MENU_CHOICE)).containsExactly("a3");

            booth.choose("Schrödinger's Cat Chess", "Tails teleports");
            assertThat(booth.lit(Role.STRAY)).hasSize(30);
            assertThat(followTheLights(booth).lesson().solved()).isTrue();
            assertThat(booth.pass(600_000).detail()).endsWith("for “Mate by teleport”, or hold it to choose.");
            assertThat(followTheLights(booth.press()).instruction()).isEqualTo("Teleport mate! You win!");
            assertThat(booth.view().kept()).isEqualTo(kept);

            booth.hold().choose("back to the game");
            assertThat(booth.view().mode()).isNull();
            assertThat(booth.lit(Role.MISSING)).contains("e4", "e5");
            assertThat(booth.lit(Role.STRAY)).contains("g6", "a3");
            GameRecord after = booth.arrange().move("g1f3").view().record();
            assertThat(after.game().moves()).containsExactly("e2e4", "e7e5", "g1f3");
            assertThat(after.serial()).isEqualTo(kept.serial());
            assertThat(after.tosses()).isEmpty();
            Clocks clocks = requireNonNull(after.clocks());
            assertThat(clocks.leftMs(Side.WHITE, booth.nowMs())).isGreaterThan(280_000);
        }
    }

    @Test
    void theWholeCourseIsTakenByItsLightsWithAPressBetweenLessons() {
        Booth booth = atPlay();
        booth.command("lesson");
        booth.choose("next: Heads captures");
        for (Script lesson : Course.lessons()) {
            assertThat(booth.lesson().script()).isSameAs(lesson);
            assertThat(followTheLights(booth).lesson().solved())
                    .as(lesson.name())
                    .isTrue();
            assertThat(booth.view().record().tosses()).extracting(Toss::source).isSubsetOf("fixed");
            booth.pass(2_000).press();
        }
    }

    @Test
    void everyPuzzleIsSolvedByItsHints() {
        for (Script puzzle : Course.puzzles()) {
            Booth booth = Booth.learning(puzzle.name());
            for (int step = 0; step < 8 && booth.phase() == Show.Phase.PLAY; step++) {
                if (booth.view().proposal() != null) {
                    booth.make(booth.view().proposal());
                } else {
                    assertThat(booth.lit(Role.SUGGESTED)).isEmpty();
                    takeHints(booth);
                }
            }
            assertThat(booth.lesson().solved())
                    .as("%s: %s", puzzle.name(), booth.view().shown().moves())
                    .isTrue();
        }
    }

    private static void takeHints(Booth booth) {
        List<String> first = booth.press().lit(Role.SUGGESTED);
        assertThat(first)
                .as(
                        "%s: %s",
                        booth.lesson().script().name(), booth.view().shown().moves())
                .isNotEmpty();
        if (booth.view().owed() != null) {
            booth.hands("+" + first.get(0)).pass(500);
            return;
        }
        long both = Squares.parseAll(booth.press().lit(Role.SUGGESTED));
        int from = Squares.parse(first.get(0));
        Move move = new Move(from, Squares.first(both & ~Squares.bit(from)));
        booth.make(new Ply.Played(Steps.legal(booth.view().shown(), move).orElseThrow()));
    }

    @Test
    void everyListOfTheChooserFitsARankAndNoNameIsTakenTwice() {
        assertThat(Course.lessons().stream()
                        .collect(
                                Collectors.groupingBy(lesson -> lesson.opening().variant()))
                        .values())
                .hasSize(2)
                .allMatch(course -> course.size() <= LessonChooser.IN_A_RANK);
        assertThat(Course.puzzles()).hasSizeLessThanOrEqualTo(LessonChooser.IN_A_RANK * LessonChooser.IN_A_RANK);
        assertThat(Course.puzzles()).allMatch(Script::puzzle);
        assertThat(Course.all())
                .extracting(Script::name)
                .doesNotHaveDuplicates()
                .doesNotContain("stop");
    }

    @Test
    void aFixedCoinSaysSoAndDrawsNoBit() {
        Booth booth =
                Booth.learning("heads").coins(new Input.Tossed(false, "noise")).hands("-d3");

        assertThat(booth.detail()).endsWith("the coin is fixed, so it is no real toss.");
        assertThat(booth.press().view().record().tosses())
                .containsExactly(new Toss("", new Move(19, 43), true, "fixed"));
        booth.command("lesson stop");
        booth.command("demo");
        assertThat(booth.show().tosses()).isEmpty();
    }

    @Test
    void theLightsDoWhatTheLessonsSayOfThem() {
        Booth forfeit = Booth.learning("draws").hands("-e1 -a5");
        assertThat(forfeit.detail()).startsWith("If you lift the black knight too, the lights warn");
        assertThat(forfeit.lit(Role.INVALID)).containsExactlyInAnyOrder("e1", "a5");
        assertThat(forfeit.pass(1_000).press().hands("+e1 +a5").instruction()).startsWith("Attack the black pawn");

        assertThat(Booth.learning("kings").press().lit(Role.SPOTLIGHT)).contains("f7");
        assertThat(Booth.learning("links").hands("-d7").lit(Role.LINKED)).contains("b5");
    }

    @Test
    void anotherMoveIsLedBack() {
        Booth booth = Booth.learning("worlds").move("b1c3");

        assertThat(booth.view().shown().length()).isZero();
        assertThat(booth.instruction()).isEqualTo("Put that piece back on b1");
        assertThat(booth.detail()).isEqualTo("That move is legal, but this lesson is about another.");
        assertThat(booth.move("c3b1").lit(Role.SUGGESTED)).containsExactly("g1");
    }

    @Test
    void aMissedGoalIsTriedAgainAndNotCountedAsDone() {
        Booth booth = Booth.learning("teleport-mate")
                .hands("-a1")
                .press()
                .hands("+b2")
                .pass(3_000);

        assertThat(booth.phase()).isEqualTo(Show.Phase.FINALE);
        assertThat(booth.lesson().solved()).isFalse();
        assertThat(booth.stand().traceLines()).containsExactly("lesson open teleport-mate");
        assertThat(LessonJson.of(booth.press().lesson()).toString())
                .startsWith("{\"name\":\"teleport-mate\",\"kind\":\"lesson\",\"phase\":\"set-up\"")
                .endsWith("\"solved\":false,\"next\":\"in-check\"}");
    }

    @Test
    void theChooserOverALessonGivesWayToIt() {
        Booth booth = Booth.learning("narrowing").move("e2e4").hold();
        assertThat(booth.phase()).isEqualTo(Show.Phase.CHOOSE);
        assertThat(booth.choose("Entanglement Chess", "cancel", "cancel").instruction())
                .isEqualTo("Move for the computer: a7 to a6");
        assertThat(booth.hold().move("a7a6").view().shown().moves()).containsExactly("e2e4", "a7a6");
    }

    @Test
    void refusalsSayWhatToDoAndChangeNothing() {
        Booth booth = atPlay();
        assertThat(booth.command("lesson stop")).isEmpty();
        assertThat(booth.command("lesson tials")).contains("'tials' is no lesson or puzzle; did you mean tails?");
        assertThat(booth.view().mode()).isNull();

        booth.command("lesson TAILS");
        for (String refused : List.of("new cat", "demo", "set clock 1+0", "toss heads", "lesson none")) {
            assertThat(booth.command(refused)).as(refused).isPresent();
        }
        assertThat(requireNonNull(booth.lesson().script()).name()).isEqualTo("tails");
        assertThat(booth.view().show()).isNull();
    }

    @Test
    void aLessonReplaysFromATraceThatBeginsBeforeItOrWithinIt() {
        for (boolean within : List.of(false, true)) {
            View live;
            try (TraceFiles files = TraceFiles.whole(folder.resolve(within + ".trace"))) {
                Booth booth = new Booth(
                        GameRecord.of(Game.start(Variant.CAT)),
                        Settings.DEFAULT,
                        Programme.PLAIN,
                        Squares.START,
                        files);
                booth.command("lesson heads");
                followTheLights(booth).command("lesson pinned");
                if (within) {
                    files.begin(booth.view().kept(), booth.view().keptSettings());
                    booth.give(new Input.Snapshot(booth.occupied()));
                }
                live = followTheLights(booth)
                        .hold()
                        .choose("Schrödinger's Cat Chess")
                        .view();
            }
            try (TextReader text = TextReader.open(folder.resolve(within + ".trace"))) {
                View replayed = Replay.run(Trace.read(text)).view();

                assertThat(replayed.shown().moves())
                        .hasSize(3)
                        .isEqualTo(live.shown().moves());
                assertThat(replayed.overlay())
                        .isEqualTo(live.overlay())
                        .asString()
                        .contains("Heads captures (done)");
            }
        }
    }
}
