package qboard.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.table.Archive;
import qboard.testing.Await;
import qboard.testing.TableRig;
import qboard.text.TextReader;

class TraceFilesTest {
    @TempDir
    Path folder;

    private Path recent() {
        return folder.resolve(TraceFiles.RECENT);
    }

    private GameRecord replayed() {
        try (TextReader text = TextReader.open(recent())) {
            return Replay.run(Trace.read(text)).view().record();
        }
    }

    @Test
    void aFileThatIsRemovedComesBackWhole() throws IOException {
        try (TraceFiles files = TraceFiles.in(folder);
                TableRig rig =
                        new TableRig(GameRecord.of(Game.start(Variant.CAT)), TableRig.coin(""), Archive.NONE, files)) {
            rig.play("-e2 +e4");
            Await.until(
                    "the move in the trace",
                    () -> Files.exists(recent()) && contentOf(recent().toFile()).contains("+e4"));
            Files.delete(recent());
            rig.play("-e7 +e5");
        }

        assertThat(replayed().game().moves()).containsExactly("e2e4", "e7e5");
    }

    @Test
    void aFlagThatFallsInSilenceIsReplayed() {
        Settings timed = Settings.DEFAULT.with("clock 1+0");
        GameRecord start = Referee.fresh(Game.start(Variant.CAT).play("e2e4"), timed);
        Referee referee = new Referee(start, timed);
        Input pieces = new Input.Snapshot(start.game().state().occupied());
        try (TraceFiles files = TraceFiles.in(folder)) {
            files.begin(start, timed);
            files.record(0, pieces);
            referee.take(0, pieces);
            referee.advanceTo(60_000);
            files.saw(60_000, referee.view());
        }

        assertThat(replayed().ending().result()).isEqualTo("1-0");
    }

    @Test
    void aTraceThatIsCutOnATurnedBoardReplays() {
        Settings turned = Settings.DEFAULT.with("orientation turned");
        GameRecord start = GameRecord.of(Game.start(Variant.CLASSIC).play("e2e4"));

        try (TraceFiles files = new TraceFiles(recent(), null, 400)) {
            files.begin(start, turned);
            files.note("long enough to be cut ".repeat(100));
            files.saw(0, new Referee(start, turned).view());
            files.record(1_000, new Input.Edge(Squares.parse("d2"), false));
            files.record(2_000, new Input.Edge(Squares.parse("d4"), true));
        }

        assertThat(contentOf(recent().toFile())).contains("snapshot").doesNotContain("long enough");
        assertThat(replayed().game().moves()).containsExactly("e2e4", "e7e5");
    }

    @Test
    void aHeaderPastTheUsualSizeIsWrittenOnceAndReplays() throws IOException {
        Game game = Game.start(Variant.CAT).play("e2e4 d7d5");
        List<Toss> tosses = new ArrayList<>();
        for (int round = 0; round < 500; round++) {
            tosses.add(Toss.of(game, new Move(Squares.parse("e4"), Squares.parse("d5")), true, "system"));
            game = game.play("g1f3 g8f6 f3g1 f6g8");
        }
        GameRecord start = new GameRecord(0, game.play("a2a3"), null, tosses, null, null, null);
        Referee referee = new Referee(start, Settings.DEFAULT);
        referee.accept(0, new Input.Snapshot(start.game().state().occupied()));
        View idle = referee.view();

        try (TraceFiles files = TraceFiles.in(folder)) {
            files.begin(start, Settings.DEFAULT);
            files.note("the first recording");
            files.saw(2_000, idle);
            files.saw(4_000, idle);
        }

        assertThat(Files.size(recent())).isGreaterThan(2_000_000);
        assertThat(Files.readAllLines(recent())).last().isEqualTo("# the first recording");
        assertThat(replayed().tosses()).isEqualTo(tosses);
        assertThat(replayed().game().moves()).isEqualTo(start.game().moves());
    }
}
