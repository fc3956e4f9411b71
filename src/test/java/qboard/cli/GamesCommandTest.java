package qboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.TimeControl;
import qboard.game.Variant;
import qboard.store.GameStore;
import qboard.store.Shelves;
import qboard.testing.Needs;
import qboard.testing.Script;
import qboard.testing.SloppyHands;
import qboard.text.Words;

class GamesCommandTest {
    @TempDir
    Path folder;

    private List<Game> store(List<Variant> variants) throws IOException {
        List<Game> games = new ArrayList<>();
        try (GameStore store = new GameStore(folder)) {
            for (Variant variant : variants) {
                GameRecord played = Script.replay(new SloppyHands(variant, 120, games.size()).trace())
                        .view()
                        .record();
                Ending ending = played.ending() != null || games.size() % 2 == 0
                        ? played.ending()
                        : new Ending(Ending.Cause.RESIGNATION, Side.WHITE);
                store.save(new GameRecord(
                        games.size(),
                        played.game(),
                        null,
                        played.tosses(),
                        ending,
                        Clocks.fresh(TimeControl.parse("5+3")),
                        null));
                games.add(played.game());
            }
        }
        return games;
    }

    private Path export() throws IOException {
        return Files.writeString(
                folder.resolve("all.pgn"),
                Cli.run("games", "export", "--data", folder).out());
    }

    @Test
    void aLongListHasEveryReadableGameOnce() throws IOException, SQLException {
        store(List.of(Variant.CLASSIC));
        Shelves.sql(folder, """
                WITH RECURSIVE copy (id) AS (VALUES (2) UNION ALL SELECT id + 1 FROM copy WHERE id < 250)
                INSERT INTO game (id, started, variant, moves)
                SELECT id, '2026-03-15T12:00:00Z', 'cat', iif(id = 150, 'e2e5', 'e2e4') FROM copy""");

        var listed = Cli.run("games", "--data", folder);

        assertThat(listed.out()
                        .lines()
                        .skip(1)
                        .map(line -> Integer.parseInt(line.substring(0, 5).strip())))
                .containsExactlyElementsOf(IntStream.iterate(250, id -> id > 0, id -> id - 1)
                        .filter(id -> id != 150)
                        .boxed()
                        .toList());
        assertThat(listed.err()).containsOnlyOnce("game 150 cannot be read");
    }

    @Test
    void replayReadsBackEveryExport() throws IOException {
        List<Game> games = store(List.of(Variant.values()));

        assertThat(Cli.run("replay", "--json", export()).json())
                .extracting(game ->
                        game.get("moves").valueStream().map(JsonNode::asText).toList())
                .isEqualTo(games.stream().map(Game::moves).toList());
    }

    @Test
    void pgnExtractAcceptsClassicGames() throws Exception {
        Path program = Needs.program("pgn-extract");
        List<Game> games = store(Collections.nCopies(6, Variant.CLASSIC));

        Process extract = new ProcessBuilder(
                        program.toString(),
                        "--quiet",
                        "-s",
                        "-Wuci",
                        "--notags",
                        "--noresults",
                        "-w9999",
                        export().toString())
                .redirectErrorStream(true)
                .start();

        assertThat(extract.inputReader(UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .map(line -> Words.split(Words.lower(line))))
                .isEqualTo(games.stream().map(Game::moves).toList());
    }

    @Test
    void anUnreadableGameIsNamedAndTheOthersAreGiven() throws Exception {
        Shelves.store(folder, List.of("a2a3", "b2b3", "c2c3", "d2d3"));
        Shelves.sql(folder, "UPDATE game SET started = 'x' WHERE id = 2; UPDATE game SET moves = 'x' WHERE id = 4");

        Cli list = Cli.run("games", "list", "--json", "--data", folder);
        Cli export = Cli.run("games", "export", "--data", folder);
        Cli show = Cli.run("games", "show", "--data", folder);

        assertThat(list.json()).extracting(game -> game.get("id").asInt()).containsExactly(3, 1);
        assertThat(export.out()).containsSubsequence("1. a3", "1. c3");
        assertThat(show.out()).contains("1. c3");
        assertThat(List.of(list, export, show)).allSatisfy(run -> {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains(folder + ": game 4 cannot be read (moves: move 1. 'x'");
        });
        assertThat(List.of(list.err(), export.err())).allMatch(err -> err.contains("game 2 cannot be read"));
    }

    @Test
    void aGameWithATossAndNoMoveIsListedAndExported() throws IOException {
        try (GameStore store = new GameStore(folder)) {
            store.save(Script.play("variant cat;fen 7k/8/8/3p4/4P3/8/8/K7 w - - 0 1;coins tails", ":move,e4d5 !")
                    .view()
                    .record());
            store.save(Shelves.cat(1, ""));
        }

        assertThat(Cli.run("games", "list", "--json", "--data", folder).json())
                .extracting(game -> game.get("plies").asInt())
                .containsExactly(0);
        assertThat(Cli.run("games", "show", "--data", folder).out()).contains("e4d5 tails");
        assertThat(export()).content().contains("{teleport owed for e4d5 tails, trace} *");
        assertThat(Cli.run("replay", export()).status()).isZero();
    }

    @Test
    void listsAndShows() throws IOException {
        assertThat(Cli.run("games", "--data", folder).err()).startsWith("No games are stored");
        store(List.of(Variant.CAT, Variant.HAFT));

        assertThat(Cli.run("games", "list", "--json", "--data", folder).json())
                .extracting(game -> game.get("variant").asText())
                .containsExactly("haft", "cat");
        assertThat(Cli.run("games", "--data", folder).out()).contains("White wins by resignation");
        assertThat(Cli.run("games", "show", "1", "--data", folder).out())
                .contains("[Variant \"Cat\"]", ", trace}", "a  b  c");
        assertThat(Cli.run("games", "show", "9", "--data", folder))
                .matches(run -> run.status() == 1 && run.err().contains("there is no game 9"));
        assertThat(Cli.run("games", "show", "nine").status()).isEqualTo(2);
    }
}
