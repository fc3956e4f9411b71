package qboard.store;

import java.util.Collection;
import java.util.List;

/** The tables of the games database. */
final class Schema {
    /**
     * A database's version is the number of these that it has had, so add at the end and change none. A new column must
     * allow null: a database that is only read is not migrated, and salvaged rows may be older than the column.
     */
    static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE game (
                id INTEGER PRIMARY KEY,
                started TEXT NOT NULL,
                variant TEXT NOT NULL,
                fen TEXT,
                moves TEXT NOT NULL,
                owed TEXT,
                ending TEXT,
                control TEXT,
                white_ms INTEGER,
                black_ms INTEGER,
                computer TEXT,
                on_board INTEGER
            );
            CREATE INDEX waiting ON game (on_board) WHERE on_board IS NOT NULL;
            CREATE TABLE toss (
                game INTEGER NOT NULL REFERENCES game (id),
                number INTEGER NOT NULL,
                moves_before TEXT NOT NULL,
                capture TEXT NOT NULL,
                heads INTEGER NOT NULL,
                source TEXT NOT NULL,
                PRIMARY KEY (game, number)
            )""", """
            ALTER TABLE game ADD COLUMN white TEXT;
            ALTER TABLE game ADD COLUMN black TEXT;
            ALTER TABLE game ADD COLUMN next_white TEXT;
            ALTER TABLE game ADD COLUMN next_black TEXT;
            ALTER TABLE game ADD COLUMN tags TEXT;
            ALTER TABLE game ADD COLUMN imported TEXT;
            ALTER TABLE game ADD COLUMN paused INTEGER;
            CREATE INDEX imports ON game (imported) WHERE imported IS NOT NULL""");

    /** The columns after the last migration, in the order in which they lie on the disk. */
    static final List<String> GAME = List.of(
            "id",
            "started",
            "variant",
            "fen",
            "moves",
            "owed",
            "ending",
            "control",
            "white_ms",
            "black_ms",
            "computer",
            "on_board",
            "white",
            "black",
            "next_white",
            "next_black",
            "tags",
            "imported",
            "paused");

    static final List<String> TOSS = List.of("game", "number", "moves_before", "capture", "heads", "source");

    /** A query that fails if a table or a column is missing. */
    static final String EVERY_COLUMN =
            "SELECT %s, %s FROM game, toss LIMIT 0".formatted(list("game.", GAME), list("toss.", TOSS));

    private Schema() {}

    /** For a statement: the columns with commas between them, each after the prefix. */
    static String list(String prefix, Collection<String> columns) {
        return prefix + String.join(", " + prefix, columns);
    }
}
