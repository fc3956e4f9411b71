package qboard.store;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qboard.store.Shelves.cat;
import static qboard.store.Shelves.games;
import static qboard.store.Shelves.resumed;
import static qboard.store.Shelves.store;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RunningService;

/** Someone else locks, removes or replaces the database. */
class OtherProgramsTest {
    private static final String GONE = "games.db was removed or replaced";

    @TempDir
    Path folder;

    private Path data;
    private Path other;

    @BeforeEach
    void nameFolders() {
        data = folder.resolve("data");
        other = folder.resolve("other");
    }

    private GameStore startedWhileLocked() throws SQLException {
        GameStore store = new GameStore(data);
        try (Connection locker = Shelves.connect(data);
                Statement statement = locker.createStatement()) {
            statement.executeUpdate("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
            assertThat(store.resume(Optional.empty())).isEmpty();
        }
        return store;
    }

    @Test
    void theGameThatALockHidComesBackAndWhatWasPlayedMeanwhileIsKept() throws Exception {
        store(data, List.of("e2e4"));

        try (GameStore store = startedWhileLocked()) {
            store.save(cat(0, ""));
            store.save(cat(0, "d2d4"));
            store.save(cat(1, "c2c4"));
        }

        assertThat(resumed(data)).contains("e2e4");
        assertThat(games(data)).containsExactly("c2c4", "d2d4", "e2e4");
    }

    @Test
    void aStandInThatIsNeverPlayedHidesNoGameOfItsVariant() throws Exception {
        store(data, List.of("e2e4"));
        store(data, List.of("a2a3"));
        Shelves.sql(data, "UPDATE game SET variant = 'haft' WHERE id = 2");

        try (GameStore store = startedWhileLocked()) {
            store.save(cat(0, ""));
        }

        assertThat(resumed(data)).contains("a2a3");
        try (GameStore store = new GameStore(data)) {
            assertThat(store.resume(Optional.of(Variant.CAT))
                            .orElseThrow()
                            .game()
                            .moves())
                    .containsExactly("e2e4");
        }
    }

    @Test
    void aFinishedGameDoesNotComeBackInPlaceOfALiveOne() throws Exception {
        store(data, List.of("e2e4"));
        Shelves.sql(data, "UPDATE game SET ending = 'resignation 1-0'");

        try (GameStore store = startedWhileLocked()) {
            store.save(cat(0, "d2d4"));
        }

        assertThat(resumed(data)).contains("d2d4");
    }

    private static void saveAfterTheAlert(GameStore store, String moves) throws IOException {
        assertThatThrownBy(() -> store.save(cat(0, moves))).hasMessage(GONE);
        store.save(cat(0, moves));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "games.db", "games.db-wal", "games.db-shm"})
    void whatIsTakenAwayIsMissedAndTheGameStoredAgain(String name) throws IOException {
        try (GameStore store = new GameStore(data)) {
            store.save(cat(0, "e2e4 d7d5 e4d5"));
            Files.move(data.resolve(name), other);

            saveAfterTheAlert(store, "e2e4 d7d5 e4d5 a7a6");

            assertThat(games(data)).containsExactly("e2e4 d7d5 e4d5 a7a6");
            assertThat(new GameShelf(data).find(1).orElseThrow().record().tosses())
                    .hasSize(1);
        }
    }

    @Test
    void aFileThatIsMovedInKeepsItsGamesAndSoDoesTheOneMovedOut() throws IOException {
        store(other, List.of("a2a3", "b2b3"));
        try (GameStore store = new GameStore(data)) {
            store.save(cat(0, "e2e4"));
            Files.move(data.resolve("games.db"), folder.resolve("games.db"));
            Files.move(other.resolve("games.db"), data.resolve("games.db"));

            saveAfterTheAlert(store, "e2e4 e7e5");
        }

        assertThat(games(data)).containsExactly("e2e4 e7e5", "b2b3", "a2a3");
        assertThat(games(folder)).containsExactly("e2e4");
    }

    @Test
    void aFileThatIsWrittenOverAtRestKeepsTheNewGames() throws IOException {
        store(other, List.of("a2a3", "b2b3"));
        try (GameStore store = new GameStore(data)) {
            store.save(cat(0, "e2e4"));
            for (int look = 0; look <= GameStore.LOOKS_TO_REST; look++) {
                assertThat(store.lost()).isFalse();
            }
            Files.setLastModifiedTime(
                    Files.write(data.resolve("games.db"), Files.readAllBytes(other.resolve("games.db"))),
                    Files.getLastModifiedTime(other.resolve("games.db")));

            saveAfterTheAlert(store, "e2e4 e7e5");
        }

        assertThat(games(data)).containsExactly("e2e4 e7e5", "b2b3", "a2a3");
    }

    @Test
    void aRestoredBackupGoesOnWithTheSameRow() throws Exception {
        Path backup = folder.resolve("backup.db");
        try (GameStore store = new GameStore(data)) {
            store.save(cat(0, "e2e4"));
            Shelves.sql(data, "VACUUM INTO '" + backup + "'");
            store.save(cat(0, "e2e4 e7e5"));
            Files.move(backup, data.resolve("games.db"), REPLACE_EXISTING);

            saveAfterTheAlert(store, "e2e4 e7e5 g1f3");
        }

        assertThat(games(data)).containsExactly("e2e4 e7e5 g1f3");
    }

    @Test
    void idlePlayersAreAlertedAndTheirGameIsStoredAgain() throws IOException {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            service.command("move e2e4");
            Files.move(data, other);

            assertThat(service.await(state -> list(state, "alerts").contains("not-stored"))
                            .path("prompt")
                            .asText())
                    .contains(GONE);
            service.await(state -> list(state, "alerts").isEmpty());
            assertThat(games(data)).containsExactly("e2e4");
        }
    }

    @Test
    void aFolderThatIsMadeAgainIsClaimedAgain() throws IOException {
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            service.command("move e2e4");
            Files.move(data, other);
            service.command("move e7e5");
            service.await(state -> list(state, "alerts").isEmpty());

            assertThat(DataFolder.holder(data).map(DataFolder.Holder::url)).contains(service.url());
        }
    }

    @Test
    void aFolderThatAnotherServiceHasTakenMeanwhileIsLeftToIt() throws IOException {
        try (DataFolder claimed = DataFolder.claim(data);
                GameStore store = new GameStore(claimed)) {
            store.save(cat(0, "e2e4"));
            Files.move(data, other);
            try (RunningService second = RunningService.process(data, "play", "--board", "virtual")) {
                second.command("move d2d4");

                assertThatThrownBy(() -> store.save(cat(0, "e2e4 e7e5"))).hasMessage(GONE);
                assertThatThrownBy(() -> store.save(cat(0, "e2e4 e7e5"))).hasMessageContaining("another qboard");
            }
            store.save(cat(0, "e2e4 e7e5"));
        }

        assertThat(games(data)).containsExactly("e2e4 e7e5", "d2d4");
    }

    @Test
    void aRemovalJustBeforeTheStopLosesNoGame() throws IOException {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            service.command("move e2e4");
            Files.delete(data.resolve("games.db"));
        }

        assertThat(games(data)).containsExactly("e2e4");
    }
}
