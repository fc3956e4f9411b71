package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.PgnReader;
import qboard.game.Variant;
import qboard.testing.Script;
import qboard.text.TextReader;

class NamesAndTimesTest {
    @TempDir
    Path folder;

    /** One run of a service, which stores what it resumed and then these. */
    private Optional<GameRecord> run(String boardName, GameRecord... records) throws IOException {
        try (DataFolder claimed = DataFolder.claim(folder);
                GameStore store = new GameStore(claimed, boardName)) {
            Optional<GameRecord> resumed = store.resume(Optional.empty());
            if (resumed.isPresent()) {
                store.save(resumed.get());
            }
            for (GameRecord record : records) {
                store.save(record);
            }
            return resumed;
        }
    }

    private static GameRecord played(String events) {
        return Script.play("variant classic;moves e2e4", events).view().record();
    }

    private StoredGame game(long id) {
        return new GameShelf(folder).find(id).orElseThrow();
    }

    @Test
    void hostileNamesStayText() throws IOException {
        String white = "\"][Result\"0-1\"]{;\\";
        run("Hall\n\"2\"]", played(":name,white," + white + " :name,black,');DROP,TABLE,game;--"));

        assertThat(new PgnReader(TextReader.of("export", game(1).pgn()), Variant.CLASSIC)
                        .next()
                        .tags())
                .containsEntry("White", white)
                .containsEntry("Black", "');DROP TABLE game;--")
                .containsEntry("Site", "Hall \"2\"]")
                .containsEntry("Result", "*");
    }

    @Test
    void aFinishedGameKeepsItsNamesAndTheNextOnesOutlastARestart() throws IOException {
        run("Hall", played(":name,white,First :draw :name,white,Second"));
        String pgn = game(1).pgn();

        assertThat(run("Attic").orElseThrow().nextNames()).isEqualTo(new Names("Second", ""));
        assertThat(game(1).pgn()).isEqualTo(pgn).contains("[White \"First\"]", "[Black \"?\"]", "[Site \"Hall\"]");
    }

    @Test
    void aPauseOutlastsARestartAndSoDoesItsEnd() throws IOException {
        run("", played(":set,clock,1+0 :clocks,pause"));
        assertThat(run("").orElseThrow().clocks().paused()).isTrue();

        run("", played(":set,clock,1+0 :clocks,pause :clocks,resume"));
        assertThat(run("").orElseThrow().clocks().paused()).isFalse();
    }

    @Test
    void aGameStartsWithItsFirstMove() throws Exception {
        run("", Shelves.cat(0, ""));
        Shelves.sql(folder, "UPDATE game SET started = '2020-01-01T00:00:00Z'");
        Instant before = Instant.now().minusSeconds(1);

        try (GameStore store = new GameStore(folder)) {
            assertThat(store.started(store.resume(Optional.empty()).orElseThrow()))
                    .isEmpty();
            store.save(Shelves.cat(0, "e4"));

            assertThat(store.started(Shelves.cat(0, "e4")))
                    .contains(game(1).summary().started());
            assertThat(store.started(Shelves.cat(1, "d4"))).isEmpty();
        }
        assertThat(game(1).summary().started()).isAfter(before);
        assertThat(game(1).pgn())
                .contains("[UTCTime \"" + game(1).summary().started().toString().substring(11, 19) + "\"]");
    }

    @Test
    void aReleasedDatabaseIsMigratedAndItsGamesExportAsBefore() throws IOException, SQLException {
        Shelves.sql(folder, Shelves.SCHEMA_ONE);
        String unmigrated = game(7).pgn();

        run("Hall");

        assertThat(game(7).pgn()).isEqualTo(unmigrated).doesNotContain("Hall");
        run("Hall", Shelves.cat(1, "e4"));
        assertThat(game(8).pgn()).contains("[Site \"Hall\"]");
    }
}
