package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Computer;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.TimeControl;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.testing.Script;
import qboard.text.InputException;

class GameStoreTest {
    private static final Optional<Variant> ANY = Optional.empty();

    @TempDir
    Path folder;

    private static GameRecord record(int serial, Variant variant, String moves) {
        return new GameRecord(serial, Game.start(variant).play(moves), null, List.of(), null, null, null);
    }

    private void save(Optional<Variant> variant, GameRecord... records) throws IOException {
        try (GameStore store = new GameStore(folder)) {
            store.resume(variant);
            for (GameRecord record : records) {
                store.save(record);
            }
        }
    }

    private Optional<GameRecord> resume(Optional<Variant> variant) {
        try (GameStore store = new GameStore(folder)) {
            return store.resume(variant);
        }
    }

    private List<String> listed() {
        return new GameShelf(folder)
                .newest(Long.MAX_VALUE, 10).stream()
                        .map(game -> game.id() + " " + game.outcome())
                        .toList();
    }

    @Test
    void everythingComesBack() throws IOException {
        folder = folder.resolve("it's ? a #folder %20 é");
        Game game = Game.start(Variant.CAT, "1n5k/P7/8/8/8/8/8/K7 w - - 0 1");
        Move capture = game.owed("a7b8");
        GameRecord record = new GameRecord(
                0,
                game,
                capture,
                List.of(Toss.of(game, capture, false, "'); DROP TABLE game; --")),
                new Ending(Ending.Cause.TIME, Side.BLACK),
                Clocks.stopped(TimeControl.parse("0.5+2"), 0, 17),
                new Computer(Side.BLACK, 3));
        save(ANY, record);

        GameRecord resumed = resume(ANY).orElseThrow();

        assertThat(resumed).usingRecursiveComparison().ignoringFields("game").isEqualTo(record);
        assertThat(resumed.game().fen()).isEqualTo(game.fen());
    }

    @Test
    void aNewGameFilesTheOneBeforeAndDropsAnEmptyOne() throws IOException {
        save(ANY, record(0, Variant.CAT, "e2e4"), record(1, Variant.HAFT, ""), record(2, Variant.CAT, "d2d4"));
        save(ANY, record(0, Variant.CAT, "d2d4 d7d5"));

        assertThat(listed()).containsExactly("2 In play", "1 Unfinished");
        assertThat(resume(ANY).orElseThrow().game().length()).isEqualTo(2);
    }

    @Test
    void startingWithAnotherVariantKeepsTheGameInPlay() throws IOException {
        save(ANY, record(0, Variant.CAT, "e2e4"));
        assertThat(resume(Optional.of(Variant.HAFT))).isEmpty();
        save(Optional.of(Variant.HAFT), record(0, Variant.HAFT, "a2a3"));

        assertThat(resume(ANY).orElseThrow().game().variant()).isEqualTo(Variant.HAFT);
        assertThat(resume(Optional.of(Variant.CAT)).orElseThrow().game().moves())
                .containsExactly("e2e4");
    }

    @Test
    void anExportNamesTossesThatNoMoveShows() throws IOException {
        save(
                ANY,
                Script.play(
                                "variant cat;moves e2e4 d7d5 a2a3 f7f5;coins heads tails",
                                ":move,e4f5 ! :takeback :move,e4d5 !")
                        .view()
                        .record());

        assertThat(new GameShelf(folder).find(1).orElseThrow().pgn())
                .contains("{not played: e4f5 heads, trace; teleport owed for e4d5 tails, trace}");
    }

    @Test
    void writesAreSynchronous() throws SQLException {
        try (Connection connection = new Database(folder).openToWrite();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("PRAGMA synchronous")) {
            assertThat(row.getInt(1)).as("FULL").isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4_096})
    void aDamagedDatabaseIsSetAsideUnchanged(int from) throws IOException {
        save(ANY, record(0, Variant.CAT, "e2e4"));
        byte[] damaged = Files.readAllBytes(folder.resolve("games.db"));
        Arrays.fill(damaged, from, from + 200, (byte) 0x5A);
        Files.write(folder.resolve("games.db"), damaged);
        assertThatThrownBy(this::listed).isInstanceOf(InputException.class).hasMessageContaining("games.db is damaged");

        save(ANY, record(0, Variant.CAT, "d2d4"));

        assertThat(resume(ANY).orElseThrow().game().moves()).containsExactly("d2d4");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.filter(file -> file.getFileName().toString().matches("games\\.damaged-.*\\.db")))
                    .singleElement()
                    .satisfies(file -> assertThat(file).hasBinaryContent(damaged));
        }
    }

    @Test
    void aNewerSchemaIsRefusedAndLeftAlone() throws Exception {
        save(ANY, record(0, Variant.CAT, "e2e4"));
        Shelves.sql(folder, "PRAGMA user_version = " + (Schema.MIGRATIONS.size() + 1));
        byte[] newer = Files.readAllBytes(folder.resolve("games.db"));

        assertThatThrownBy(() -> resume(ANY))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a newer qboard wrote this");
        assertThat(folder.resolve("games.db")).hasBinaryContent(newer);
    }

    @Test
    void aFolderThatCannotBeMadeIsNamedAndTriedAgain() throws IOException {
        Path blocker = Files.createFile(folder.resolve("data"));
        try (GameStore store = new GameStore(blocker.resolve("inside"))) {
            assertThat(store.resume(ANY)).isEmpty();
            assertThatThrownBy(() -> store.save(record(0, Variant.CAT, "e2e4")))
                    .hasMessage("the data folder cannot be made");

            Files.delete(blocker);
            store.save(record(0, Variant.CAT, "e2e4"));
        }

        assertThat(new GameShelf(blocker.resolve("inside")).find(1)).isPresent();
    }

    @Test
    void schemaOneIsOpened() throws SQLException {
        Shelves.sql(folder, Shelves.SCHEMA_ONE);

        assertThat(resume(ANY).orElseThrow().clocks().blackMs()).isEqualTo(2_000);
        assertThat(new GameShelf(folder).find(7).orElseThrow().pgn())
                .contains("[Black \"qboard level 2\"]", "[TimeControl \"300+3\"]", "2. exd5~a3 {tails, system} 1-0");
    }

    @Test
    void aKilledServiceIsNotTakenForTheOneThatStarts() throws IOException {
        Files.writeString(folder.resolve("service.json"), "{\"version\":1,\"pid\":7,\"url\":\"old\",\"board\":\"pi\"}");
        try (DataFolder starting = DataFolder.claim(folder)) {
            assertThat(DataFolder.holder(starting.path())).contains(new DataFolder.Holder(0, "", ""));
        }
    }

    @Test
    void aSecondServiceIsRefusedAndToldWhoIsThere() {
        try (DataFolder first = DataFolder.claim(folder)) {
            first.announce("http://127.0.0.1:8064/", "serial:\"x\"");

            assertThatThrownBy(() -> DataFolder.claim(folder.resolve(".")))
                    .hasMessageContainingAll("another qboard", "http://127.0.0.1:8064/");
            assertThat(DataFolder.holder(folder).orElseThrow().board()).isEqualTo("serial:\"x\"");
        }
        assertThat(DataFolder.holder(folder)).isEmpty();
    }
}
