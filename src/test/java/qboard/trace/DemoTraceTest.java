package qboard.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.chess.Squares;
import qboard.demo.Booth;
import qboard.demo.Crowd;
import qboard.demo.Day;
import qboard.demo.Programme;
import qboard.demo.Repertoire;
import qboard.demo.Script;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.json.StateJson;
import qboard.lights.Picture;
import qboard.referee.Input;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.table.Recorder;
import qboard.testing.Await;
import qboard.text.TextReader;

class DemoTraceTest {
    private static final GameRecord START =
            GameRecord.of(Game.start(Variant.CAT).play("e4 d5"));

    @TempDir
    Path folder;

    /** Passes everything on to the files, and keeps what was seen. */
    private record Witness(TraceFiles files, List<String> seen) implements Recorder {
        @Override
        public void consult(Supplier<List<String>> hostLines) {
            files.consult(hostLines);
        }

        @Override
        public void begin(GameRecord start, Settings settings) {
            files.begin(start, settings);
        }

        @Override
        public void record(long atMs, Input input) {
            files.record(atMs, input);
        }

        @Override
        public void saw(long atMs, View view) {
            files.saw(atMs, view);
            seen.add(describe(atMs, view));
        }
    }

    private static String describe(long atMs, View view) {
        Show show = view.show();
        Picture picture = new Picture(view);
        return atMs + " " + StateJson.of(view, picture, view.record().tosses())
                + view.kept().game().moves()
                + (show == null ? "" : show.sign() + show.tosses() + show.notes() + show.secondsLeft());
    }

    @ParameterizedTest
    @CsvSource({"PLAY, 9000000", "SELF_TEST, 9000000", "SELF_TEST, 6000"})
    void aRecordingReplaysToTheSameViews(Programme.Opening opening, int usualBytes) {
        Script own = Script.read("friend", TextReader.of("own", "version 1\ntitle Table #2\nopponent off"));
        Programme programme =
                new Programme(opening, Repertoire.BUILT_IN.with(own), new Day("HT", 1L << 39), List.of("a note"));
        List<String> live = new ArrayList<>();
        Path recent = folder.resolve(TraceFiles.RECENT);
        try (TraceFiles files = new TraceFiles(recent, folder.resolve(TraceFiles.EARLIER), usualBytes)) {
            Booth booth = new Booth(START, Settings.DEFAULT, programme, Squares.START, new Witness(files, live));
            booth.command("demo");
            Crowd crowd = new Crowd(usualBytes);
            IntStream.range(0, 12).forEach(spell -> crowd.spell(booth));
            booth.pass(75_000).command("demo scene friend");
            booth.arrange().pass(1_000).hands("-a1").press().command("demo stop");
            booth.pass(2_000);
        }
        List<String> replayed = new ArrayList<>();
        try (TextReader text = TextReader.open(recent)) {
            Replay.run(Trace.read(text), (atMs, view) -> replayed.add(describe(atMs, view)));
        }
        assertThat(Files.exists(folder.resolve(TraceFiles.EARLIER))).isEqualTo(usualBytes < 10_000);
        List<String> afterTheHeader = replayed.subList(1, replayed.size());
        assertThat(afterTheHeader).hasSizeGreaterThan(20).anyMatch(view -> view.contains("Table #2"));
        assertThat(live.subList(live.size() - afterTheHeader.size(), live.size()))
                .isEqualTo(afterTheHeader);
    }

    @Test
    void aTraceThatBeginsInADemoKnowsBothItsSettingsAndThePlayers() {
        Path recent = folder.resolve(TraceFiles.RECENT);
        try (TraceFiles files = TraceFiles.in(folder)) {
            Booth booth =
                    new Booth(START, Settings.DEFAULT.with("orientation turned"), Booth.demo(), Squares.START, files);
            booth.command("set brightness 25");
            files.begin(booth.pass(5_000).view().kept(), booth.view().keptSettings());
            booth.command("demo stop");
        }
        List<String> seen = new ArrayList<>();

        try (TextReader text = TextReader.open(recent)) {
            Replay.run(
                    Trace.read(text),
                    (atMs, view) -> seen.add(view.settings().get(Setting.BRIGHTNESS) + " "
                            + view.settings().turned()));
        }

        assertThat(seen).startsWith("25 false").endsWith("60 true");
    }

    @Test
    void attractWritesNothingUntilSomeoneComes() throws Exception {
        Path recent = folder.resolve(TraceFiles.RECENT);
        try (TraceFiles files = TraceFiles.in(folder)) {
            Booth booth = new Booth(START, Settings.DEFAULT, Booth.demo(), 0, files).pass(10_000);
            Await.until(
                    "a toss in the trace",
                    () -> Files.exists(recent) && contentOf(recent.toFile()).contains("coin "));
            long size = Files.size(recent);
            booth.pass(100_000);
            Thread.sleep(TraceFiles.FLUSH_MS + 300);
            assertThat(recent).hasSize(size);
        }
        assertThat(Files.readAllLines(recent))
                .filteredOn(line -> line.contains(" computer "))
                .hasSizeGreaterThan(20);
    }

    @Test
    @SuppressWarnings("deprecation")
    void theReleasedFormOfATraceKeepsItsProgramme() {
        Programme programme =
                new Programme(Programme.Opening.SELF_TEST, Repertoire.BUILT_IN, new Day("HT", 1), List.of("a note"));

        Trace trace = new Trace(START, Settings.DEFAULT, programme, List.of(), List.of());

        assertThat(trace.programme()).isEqualTo(programme);
        assertThat(Replay.run(trace).view().show().tosses()).isEqualTo("HT");
    }
}
