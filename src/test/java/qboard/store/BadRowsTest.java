package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.store.Shelves.cat;
import static qboard.store.Shelves.games;
import static qboard.store.Shelves.resumed;
import static qboard.store.Shelves.sql;
import static qboard.store.Shelves.store;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RunningService;

/** A row that makes no sense costs its own game and no other. */
class BadRowsTest {
    private static final String CAPTURE = "e2e4 d7d5 e4d5";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            game | started = 'yesterday'                      | started: 'yesterday'
            game | started = '+1000000000-12-31T23:59:59Z'    | started:
            game | started = NULL                             | started: it is NULL
            game | variant = 'atomic'                         | variant:
            game | variant = NULL                             | variant: it is NULL
            game | fen = '8/8'                                | fen:
            game | moves = 'e2e4 e7e4'                        | moves: move 1... 'e7e4'
            game | moves = x'ff00'                            | moves: it is not text
            game | moves = NULL                               | moves: it is NULL
            game | owed = 'a1a8'                              | owed:
            game | ending = 'boredom 1-0'                     | ending:
            game | control = 'soon'                           | control:
            game | control = '5+3', black_ms = 1              | white_ms: it is NULL
            game | control = '5+3', white_ms = 1, black_ms = 'x' | black_ms: it is not a whole number
            game | computer = 'black 9'                       | computer:
            game | on_board = 'yes'                           | on_board:
            toss | number = 'first'                           | toss 0: number:
            toss | moves_before = 'e2e9'                      | toss 0: moves_before:
            toss | moves_before = NULL                        | toss 0: moves_before: it is NULL
            toss | capture = 'e'                              | toss 0: capture:
            toss | capture = 'e4z9'                           | toss 0: capture:
            toss | heads = 7                                  | toss 0: heads:
            toss | heads = NULL                               | toss 0: heads: it is NULL
            toss | source = NULL                              | toss 0: source: it is NULL
            """)
    void aBadGameOnTheBoardIsNamedSkippedAndKept(String table, String change, String fault) throws Exception {
        store(folder, List.of("a2a3", CAPTURE));
        redeclare(" NOT NULL", " /**/");
        sql(folder, "UPDATE " + table + " SET " + change + (table.equals("game") ? " WHERE id = 2" : ""));
        redeclare(" /**/", " NOT NULL");
        List<String> spoilt = Shelves.values(folder, 2);

        try (GameStore store = new GameStore(folder)) {
            assertThat(store.resume(Optional.empty())).isEmpty();
            store.save(cat(0, "b2b3"));
            store.save(cat(1, "c2c3"));
        }

        assertThat(games(folder)).containsExactly("c2c3", "b2b3", "a2a3");
        assertThat(resumed(folder)).contains("c2c3");
        assertThat(Shelves.values(folder, 2)).isNotEmpty().isEqualTo(spoilt);
        assertThat(new GameShelf(folder).page(Long.MAX_VALUE, 9).skipped())
                .singleElement()
                .satisfies(game -> assertThat(game).hasMessageStartingWith("game 2 cannot be read (" + fault));
    }

    /** SQLite itself would not store a NULL there, but one wrong bit does. */
    private void redeclare(String from, String to) throws Exception {
        sql(
                folder,
                "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '%s', '%s') WHERE type = 'table'"
                        .formatted(from, to));
    }

    @Test
    void theTossesOfADeletedGameAreNotInherited() throws Exception {
        store(folder, List.of(CAPTURE));
        sql(folder, "DELETE FROM game");

        store(folder, List.of("a2a3"));

        GameShelf shelf = new GameShelf(folder);
        long id = shelf.newest(Long.MAX_VALUE, 1).get(0).id();
        assertThat(shelf.find(id).orElseThrow().record().tosses()).isEmpty();
    }

    @Test
    void aGapAmongTheTossesDoesNotStopTheNext() throws Exception {
        store(folder, List.of(CAPTURE));
        sql(folder, "UPDATE toss SET number = 1");

        try (GameStore store = new GameStore(folder)) {
            store.resume(Optional.empty());
            store.save(cat(0, CAPTURE + " d8d5"));
        }

        assertThat(new GameShelf(folder).find(1).orElseThrow().record().tosses())
                .isEqualTo(cat(0, CAPTURE + " d8d5").tosses());
    }

    @Test
    void pagesNameEachSkippedGameOnceAndLoseNoOther() throws Exception {
        store(folder, Collections.nCopies(115, "e2e4"));
        sql(folder, "UPDATE game SET variant = 'x' WHERE id > 55 OR id IN (1, 5)");

        try (RunningService service = RunningService.inProcess(folder, Game.start(Variant.CAT))) {
            JsonNode first = ok(service.get("/api/games"));
            assertThat(first.get("games")).hasSize(50);
            assertThat(first.get("skipped")).hasSize(60);
            assertThat(first.get("more").asBoolean()).isTrue();

            JsonNode second = ok(service.get("/api/games?before=" + first.at("/games/49/id")));
            assertThat(second.get("games").findValuesAsText("id")).containsExactly("4", "3", "2");
            assertThat(second.get("skipped").findValuesAsText("id")).containsExactly("5", "1");
            assertThat(second.get("more").asBoolean()).isFalse();
            assertThat(service.get("/api/games/5/pgn").body())
                    .contains("game 5 cannot be read")
                    .doesNotContain(folder.toString());
        }
    }
}
