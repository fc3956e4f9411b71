package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.referee.Input;
import qboard.referee.Modes;
import qboard.referee.Prompt;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.PlainBoard;
import qboard.testing.Script;
import qboard.testing.TableRig;
import qboard.text.TextReader;
import qboard.text.Words;
import qboard.trace.Replay;
import qboard.trace.Trace;
import qboard.trace.TraceFiles;

/** A table at a board with lesser lights and no button. */
class PlainBoardTest {
    private static final String OPENING = "-e2 +e4 -d7 +d5 ";

    @TempDir
    Path folder;

    private final AtomicLong nowMs = new AtomicLong();
    private final VirtualDevice pieces = new VirtualDevice(Wiring.DEFAULT, nowMs::get, Squares.START);
    private final TreeMap<Long, Frame> frames = new TreeMap<>();
    private PlainBoard board;
    private TraceFiles trace;
    private Table table;

    private void start(String lamps) {
        board = new PlainBoard(pieces, Lamps.parse(lamps), nowMs::get);
        trace = TraceFiles.in(folder);
        table = new Table(
                new Modes(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT, List.of()),
                new Table.Ports(
                        new WiredBoard(board, Wiring.DEFAULT),
                        TableRig.coin("tails"),
                        Archive.NONE,
                        trace,
                        nowMs::get));
        table.start();
        table.settled().join();
    }

    @AfterEach
    void stop() {
        if (table != null) {
            table.close();
            trace.close();
        }
    }

    /** Edges, commands with commas for spaces, and waits; 600 ms pass after each edge. */
    private View play(String steps) {
        for (String step : Words.split(steps)) {
            if (step.matches("[-+].*")) {
                pieces.setSquare(Squares.parse(step.substring(1)), step.startsWith("+"));
                pass(600);
            } else if (step.matches("[0-9]+")) {
                pass(Integer.parseInt(step));
            } else {
                assertThat(table.command(Input.Command.parse(step.replace(',', ' ')))
                                .join())
                        .isEmpty();
            }
        }
        return table.scene().view();
    }

    private void pass(int ms) {
        table.settled().join();
        for (int left = ms; left > 0; left -= 50) {
            nowMs.addAndGet(Math.min(50, left));
            table.settled().join();
            frames.put(nowMs.get(), board.shown());
        }
    }

    private Trace recorded() {
        trace.close();
        try (TextReader text = TextReader.open(folder.resolve(TraceFiles.RECENT))) {
            return Trace.read(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"squares-mono-750", "corners-rgb-200", "squares-rgb-200"})
    void aReplayGivesTheSameFrames(String lamps) {
        start(lamps);
        View last =
                play(OPENING + "-e4 -d5 1500 press,80 +d5 4000 +h4 hold 900 press 900 -g8 +f6 new,entanglement 1500");

        TreeMap<Long, Picture> replayed = new TreeMap<>();
        Replay.Outcome outcome = Replay.run(
                recorded(),
                (atMs, view) -> replayed.put(
                        atMs,
                        new Picture(
                                view,
                                replayed.isEmpty() ? null : replayed.lastEntry().getValue(),
                                atMs)));

        assertThat(outcome.tosses()).hasSize(1);
        assertThat(outcome.view().prompt()).isEqualTo(last.prompt());
        assertThat(frames.values().stream().distinct()).hasSizeGreaterThan(12);
        frames.keySet().removeAll(replayed.keySet());
        frames.forEach(
                (atMs, frame) -> assertThat(replayed.lowerEntry(atMs).getValue().frame(atMs))
                        .as("at %d", atMs)
                        .isEqualTo(frame));
    }

    @Test
    void aTraceThatBeginsLaterKnowsWhatTheBoardHas() {
        start("corners-mono-750");
        View view = play(OPENING + "demo,choose");
        trace.begin(view.kept(), view.keptSettings());

        assertThat(Replay.run(recorded()).view().settings().fitted())
                .isEqualTo(new Input.Fitted(Lamps.parse("corners-mono-750"), false, false));
    }

    @Test
    void theBoardGetsItsOwnPictureAtOnceAndThePagesTheFullOne() {
        start("squares-mono-750");
        pieces.setSquare(Squares.parse("g1"), false);
        table.settled().join();

        assertThat(board.shown()).isEqualTo(new Picture(table.scene().view()).frame(0));
        assertThat(board.shown().rgb(Squares.parse("f3"))).isNotZero();
        assertThat(table.frame())
                .isEqualTo(new Picture(Script.play("variant cat", "-g1").view()).frame(0))
                .isNotEqualTo(board.shown());
        assertThat(table.command(Input.Command.parse("set lamps corners-rgb")).join())
                .get()
                .asString()
                .contains("its own lights");
    }

    @Test
    void anImitationKeepsToThePaceOfItsBoard() {
        start("squares-rgb");
        play("set,lamps,squares-mono-750");
        Frame before = table.frame();

        assertThat(play("-g1").hands().lifted()).isNotZero();
        assertThat(table.frame()).isEqualTo(before);
        play("150");
        assertThat(table.frame().rgb(Squares.parse("f3"))).isNotZero();
    }

    @Test
    void commandsWorkTheMenuAndTheDemoAndWhatTheBoardHasSurvivesBoth() {
        start("squares-mono-200");
        assertThat(play("hold press press").prompt().text())
                .as("the second press came too soon")
                .startsWith("Menu: new game");
        assertThat(play("300 press hold").prompt().text()).startsWith("Variant: cancel");
        assertThat(play("demo,attract 300 press").prompt().text()).startsWith("Put any piece on a lit square");
        assertThat(play("demo,menu 300 press").overlay())
                .isInstanceOfSatisfying(
                        View.MenuView.class, menu -> assertThat(menu.selected()).isOne());
        assertThat(play("demo,stop").settings().lamps().id()).isEqualTo("squares-mono-200");
    }

    @ParameterizedTest
    @CsvSource({
        "none, press, FORFEIT",
        "none, 'press,200', ''",
        "none, hold, ''",
        "squares-mono-750, press, ''",
        "squares-mono-750, 700 press, FORFEIT"
    })
    void aForfeitNeedsItsWarningToHaveBeenSeen(String lamps, String press, String outcome) {
        start(lamps);
        assertThat(play(OPENING + "-g1 -d5").prompt().topic()).isEqualTo(Prompt.Topic.INVALID);

        assertThat(play(press).record().game().length()).isEqualTo(outcome.isEmpty() ? 2 : 3);
    }
}
