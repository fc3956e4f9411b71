package qboard.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.testing.Script;
import qboard.testing.SloppyHands;

/** Fills, spoils and looks into a data folder's database, as another program would. */
public final class Shelves {
    /** Keep this text as it is: every later qboard must open it. */
    public static final String SCHEMA_ONE = """
                CREATE TABLE game (id INTEGER PRIMARY KEY, started TEXT NOT NULL, variant TEXT NOT NULL, fen TEXT,
                    moves TEXT NOT NULL, owed TEXT, ending TEXT, control TEXT, white_ms INTEGER, black_ms INTEGER,
                    computer TEXT, on_board INTEGER);
                CREATE TABLE toss (game INTEGER NOT NULL REFERENCES game (id), number INTEGER NOT NULL,
                    moves_before TEXT NOT NULL, capture TEXT NOT NULL, heads INTEGER NOT NULL, source TEXT NOT NULL,
                    PRIMARY KEY (game, number));
                INSERT INTO game VALUES (7, '2026-03-15T12:00:00Z', 'cat', NULL, 'e2e4 d7d5 e4d5~a3', NULL,
                    'resignation 1-0', '5+3', 1000, 2000, 'black 2', 1);
                INSERT INTO toss VALUES (7, 0, 'e2e4 d7d5', 'e4d5', 0, 'system');
                PRAGMA user_version = 1""";

    private Shelves() {}

    /** A game of cat, with a toss for each capture. */
    public static GameRecord cat(int serial, String moves) {
        Game game = Game.start(Variant.CAT).play(moves);
        List<Toss> tosses = game.steps().stream()
                .flatMap(step -> step.lastPly().orElseThrow().attempted().stream()
                        .filter(move -> step.previous().state().needsToss(move))
                        .map(move -> Toss.of(step.previous(), move, true, "system")))
                .toList();
        return new GameRecord(serial, game, null, tosses, null, null, null);
    }

    /** Stores these games of cat, and leaves the last on the board. */
    public static void store(Path folder, List<String> games) throws IOException {
        try (GameStore store = new GameStore(folder)) {
            for (int serial = 0; serial < games.size(); serial++) {
                store.save(cat(serial, games.get(serial)));
            }
        }
    }

    /** Every variant played at length, and every way that a record can end. */
    public static void storeOneOfEachKind(Path folder) throws IOException {
        List<GameRecord> records = new ArrayList<>(List.of(cat(0, "a3"), cat(0, "b3"), cat(0, "b3")));
        for (Variant variant : Variant.values()) {
            records.add(Script.replay(new SloppyHands(variant, 60, 1).trace())
                    .view()
                    .record());
        }
        String named = ":name,white,Ünal,\"the\\,Cat\"] :name,black,{Second} ";
        for (String script : List.of(
                "variant cat;moves e2e4 d7d5 a2a3 f7f5;coins heads tails|:move,e4f5 ! :takeback :move,e4d5 !",
                "variant cat;fen 1n5k/P7/8/8/8/8/8/K7 w - - 0 1;coins tails|:move,a7b8q !",
                "variant cat;fen 1n5k/P7/8/8/8/8/8/K7 w - - 0 1;coins heads|:move,a7b8q ! :resign",
                "variant classic;moves f2f3 e7e5 g2g4|:move,Qh4",
                "variant haft;moves e2e4;set opponent white 3|:draw",
                "variant classic;moves e2e4;set clock 1+2;clocks 59250 9000|20000 wait")) {
            String[] parts = script.split("\\|", 2);
            records.add(Script.play(parts[0], named + parts[1]).view().record());
        }
        try (DataFolder claimed = DataFolder.claim(folder);
                GameStore store = new GameStore(claimed, "Hall 2")) {
            int serial = 0;
            for (GameRecord each : records) {
                store.save(new GameRecord(
                        serial++,
                        each.seats(),
                        each.game(),
                        each.owed(),
                        each.tosses(),
                        each.ending(),
                        each.clocks(),
                        each.names(),
                        each.nextNames()));
            }
        }
    }

    static Optional<String> resumed(Path folder) {
        try (GameStore store = new GameStore(folder)) {
            return store.resume(Optional.empty()).map(Shelves::moves);
        }
    }

    /** The moves of each listed game, newest first. */
    static List<String> games(Path folder) {
        GameShelf shelf = new GameShelf(folder);
        return shelf.newest(Long.MAX_VALUE, 1_000).stream()
                .map(game -> moves(shelf.find(game.id()).orElseThrow().record()))
                .toList();
    }

    private static String moves(GameRecord record) {
        return String.join(" ", record.game().moves());
    }

    static Connection connect(Path folder) throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("games.db"));
    }

    public static void sql(Path folder, String statements) throws SQLException {
        try (Connection connection = connect(folder);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    /** Every value of a game and its tosses. */
    static List<String> values(Path folder, long id) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = connect(folder);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT * FROM game JOIN toss ON game = id WHERE id = " + id)) {
            while (row.next()) {
                for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                    values.add(row.getString(i));
                }
            }
        }
        return values;
    }
}
