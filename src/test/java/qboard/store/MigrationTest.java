package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Later migrations, on a database of the first release. */
class MigrationTest {
    private static final String ADD_COLUMN = "ALTER TABLE game ADD COLUMN runs INTEGER";
    private static final String COUNT_RUN = "UPDATE game SET runs = coalesce(runs, 0) + 1";

    @TempDir
    Path folder;

    @BeforeEach
    void writeAsTheRelease() throws SQLException {
        Shelves.sql(folder, Shelves.SCHEMA_ONE);
    }

    private Connection open(String... later) throws SQLException {
        return new Database(
                        folder,
                        Stream.concat(Schema.MIGRATIONS.stream(), Stream.of(later))
                                .toList())
                .openToWrite();
    }

    @Test
    void eachRunsOnceAndLosesNothing() throws SQLException {
        List<String> before = Shelves.values(folder, 7);

        open(ADD_COLUMN).close();
        open(ADD_COLUMN, COUNT_RUN).close();

        try (Connection connection = open(ADD_COLUMN, COUNT_RUN)) {
            assertThat(Database.ask(connection, "SELECT runs FROM game")).isEqualTo("1");
            assertThat(new GameRows(connection).find(7).orElseThrow().pgn()).contains("2. exd5~a3 {tails, system} 1-0");
        }
        assertThat(Shelves.values(folder, 7)).containsSubsequence(before);
    }

    @Test
    void oneThatFailsUndoesAllThatRanWithIt() throws SQLException {
        List<String> before = Shelves.values(folder, 7);

        assertThatThrownBy(() -> open(ADD_COLUMN, "DELETE FROM toss; UPDATE nowhere SET runs = 0"))
                .hasMessageContaining("nowhere");

        assertThat(Shelves.values(folder, 7)).isNotEmpty().isEqualTo(before);
        try (Connection connection = Shelves.connect(folder)) {
            assertThat(Database.ask(connection, "PRAGMA user_version")).isEqualTo("1");
        }
    }

    @Test
    void savingAGameKeepsTheColumnsThatItDoesNotName() throws SQLException {
        try (Connection connection = open(ADD_COLUMN, COUNT_RUN, "ALTER TABLE toss ADD COLUMN note TEXT")) {
            GameRows rows = new GameRows(connection);
            rows.write(7, Instant.EPOCH, Shelves.cat(0, "e2e4 d7d5 e4d5 d8d5"));

            assertThat(rows.find(7).orElseThrow().record().tosses()).hasSize(2);
            assertThat(Database.ask(connection, "SELECT runs || ' ' || moves FROM game"))
                    .isEqualTo("1 e2e4 d7d5 e4d5 d8d5");
        }
    }

    @Test
    void salvageKnowsEveryTableAndColumn() throws SQLException {
        try (Connection connection = open()) {
            String columns = "SELECT group_concat(name, ', ') FROM pragma_table_info('%s')";
            assertThat(Database.ask(connection, columns.formatted("game"))).isEqualTo(Schema.list("", Schema.GAME));
            assertThat(Database.ask(connection, columns.formatted("toss"))).isEqualTo(Schema.list("", Schema.TOSS));
            assertThat(Database.ask(connection, "SELECT count(*) FROM sqlite_schema WHERE type = 'table'"))
                    .as("PageScan takes every row for a game or a toss")
                    .isEqualTo("2");
        }
    }
}
