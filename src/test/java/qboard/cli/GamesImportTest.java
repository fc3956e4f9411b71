package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.GameRecord;
import qboard.store.GameShelf;
import qboard.store.GameStore;
import qboard.store.Shelves;
import qboard.store.StoredGame;
import qboard.testing.Needs;

class GamesImportTest {
    @TempDir
    Path folder;

    private Path home;
    private Path away;

    @BeforeEach
    void nameTwoBoards() {
        home = folder.resolve("home");
        away = folder.resolve("away");
    }

    private static String export(Path data) {
        return Cli.run("games", "export", "--data", data).out();
    }

    private Cli importing(String pgn, Path data) throws IOException {
        return Cli.run("games", "import", Files.writeString(folder.resolve("in.pgn"), pgn), "--data", data);
    }

    private static List<StoredGame> games(Path data) {
        GameShelf shelf = new GameShelf(data);
        return shelf.ids().stream()
                .sorted()
                .map(id -> shelf.find(id).orElseThrow())
                .toList();
    }

    @Test
    void anExportComesBackAsTheSameGamesAndTheSameBytes() throws Exception {
        Shelves.storeOneOfEachKind(home);
        Shelves.sql(home, "DELETE FROM game WHERE id = 1");
        String pgn = export(home);
        List<StoredGame> played = games(home);

        assertThat(importing(pgn, away).out()).endsWith(": " + played.size() + " games imported.\n");

        assertThat(export(away))
                .isEqualTo(pgn)
                .contains("Haft", "teleport owed", "not played", "time forfeit", "Site \"Hall");
        assertThat(games(away)).zipSatisfy(played, (copy, game) -> {
            assertThat(copy.summary())
                    .usingRecursiveComparison()
                    .comparingOnlyFields("started", "variant", "plies", "ending", "players")
                    .isEqualTo(game.summary());
            assertThat(copy.record())
                    .returns(game.record().owed(), GameRecord::owed)
                    .returns(game.record().clocks(), GameRecord::clocks)
                    .returns(game.record().tossesByPly(), GameRecord::tossesByPly);
            assertThat(copy.record().tosses()).hasSameSizeAs(game.record().tosses());
        });
        assertThat(Cli.run("games", "--data", away).out()).contains("wins by resignation", "Ünal");
        for (Path data : List.of(home, away)) {
            assertThat(importing(pgn, data).out()).contains("0 games imported, " + played.size() + " stored already");
            assertThat(export(data)).isEqualTo(pgn);
        }
    }

    @Test
    void soDoesAnExportOfTheFirstRelease() throws Exception {
        Shelves.sql(Files.createDirectories(home), Shelves.SCHEMA_ONE);
        String pgn = export(home);

        assertThat(importing(pgn, home).out()).contains("0 games imported, 1 stored already");
        importing(pgn, away);
        assertThat(export(away)).isEqualTo(pgn).contains("tails, system");
    }

    @Test
    void anExportOfAGameThatHasGoneOnAddsNothingAndTheBoardKeepsItsGame() throws IOException {
        try (GameStore store = new GameStore(home)) {
            store.save(Shelves.cat(0, "e4"));
            String early = export(home);
            store.save(Shelves.cat(0, "e4 d5 exd5"));

            assertThat(importing(early, home).out()).contains("0 games imported");
            assertThat(importing(early.replace("1. e4", "1. d4"), home).out()).contains("1 game imported");
            importing(early, away);
        }
        try (GameStore store = new GameStore(home);
                GameStore other = new GameStore(away)) {
            assertThat(store.resume(Optional.empty()).orElseThrow().game().length())
                    .isEqualTo(3);
            assertThat(other.resume(Optional.empty())).isEmpty();
        }
    }

    @Test
    void aBadFileGivesItsGoodGamesAndNamesTheRest() throws IOException {
        Cli run = importing("""
                [White "One"]
                1. e4 e5 *
                [White "Illegal"]
                1. e4 e4 *
                [Result "1-0"]
                1. e4 0-1
                [Variant "Cat"]
                1. e4 d5 2. exd5 {tails, system} *
                [White "Two"]
                1. d4 {heads, I win} 1-0 1-0
                [Result "1-0"]
                1. e4 e5 2. Nf3""", home);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("2 games imported, 5 not readable");
        assertThat(run.err())
                .containsSubsequence(
                        "in.pgn:4: move 1... 'e4'",
                        "in.pgn:5: the Result tag says 1-0",
                        "in.pgn:7: the toss 'tails, system' does not fit",
                        "in.pgn:10: this result belongs to no game",
                        "in.pgn:11: the file ends in the middle");
        assertThat(games(home))
                .extracting(game -> game.summary().players().white())
                .containsExactly("One", "Two");
    }

    @Test
    void aMissingFileStopsNoOther() throws IOException {
        Path wide = Files.writeString(
                folder.resolve("wide.pgn"), "[White \"Réti\"]\r\n\r\n1. a2a5 *\r\n", StandardCharsets.UTF_16);

        Cli run = Cli.run("games", "import", "--json", "--variant", "entanglement", "none.pgn", wide, "--data", home);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json()).extracting(file -> file.get("imported").asInt()).containsExactly(0, 1);
        assertThat(export(home)).contains("Réti", "Entanglement");
    }

    @Test
    void aGameWhoseTossesWouldFillTheMemoryIsRefused() throws IOException {
        String moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(1_000);

        assertThat(importing(
                                "[Variant \"Cat\"]\n" + moves + "{" + "; not played: e4d5 heads, x".repeat(1_001)
                                        + "} *",
                                home)
                        .err())
                .contains("a game of 4000 plies may have 1000 tosses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Date "1848.??.??"]                                          | 1848-01-01T12:00:00Z | 1848
            [Date "1858.9.31"]                                           | 1858-09-01T12:00:00Z | 1858-09
            [Date "2018-10-12"] [Time "??:??:??"]                        | 2018-10-12T12:00:00Z | 2018-10-12
            [Date "2018.10.13"] [UTCDate "2018.10.12"] [UTCTime "23:59:01"] | 2018-10-12T23:59:01Z |
            """)
    void aDateIsKeptAsFarAsItIsKnown(String tags, String started, String rough) throws IOException {
        importing(tags + " 1. e4 1-0", home);

        JsonNode game = Cli.run("games", "--json", "--data", home).json().get(0);
        assertThat(game.get("started").asText()).isEqualTo(started);
        assertThat(game.get("roughDate").textValue()).isEqualTo(rough);
        assertThat(game.get("outcome").asText()).isEqualTo("White wins");
    }

    @Test
    void theClocksAreReadFromComments() throws IOException {
        importing(
                "[TimeControl \"180+2\"] 1. e4 {[%clk 0:03:00]} e5 {[%clk\n0:02:59.5]} ({[%clk 0:00:01]} c5) 2. Nf3 {[%clk 0:02:58]} *",
                home);

        assertThat(Cli.run("games", "show", "--json", "--data", home)
                        .json()
                        .get(0)
                        .get("clocks"))
                .hasToString("{\"white\":178000,\"black\":179500}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Morphy_UTF8", "linares_2002", "cup"})
    void otherPeoplesGamesKeepTheirMovesAndTags(String name) throws IOException {
        Path file = Needs.shared("corpus/pgn/" + name + ".pgn");

        assertThat(Cli.run("games", "import", file, "--data", home)).returns("", Cli::err);

        assertThat(games(home))
                .extracting(game -> String.join(" ", game.record().game().moves()))
                .isEqualTo(Files.readAllLines(Needs.shared("corpus/pgn/" + name + ".moves")));
        String pgn = export(home);
        assertThat(tags(pgn)).isEqualTo(tags(Files.readString(file)));
        assertThat(importing(pgn, home).out()).contains(": 0 games imported");
    }

    private static String tags(String pgn) {
        return pgn.replace("\uFEFF", "")
                .lines()
                .filter(line -> line.matches("\\[\\w+ \".*"))
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
