package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.store.GameStore;

/** Lists the games of a folder that has 100, and of one that has a hundred copies of each. Times are wall time. */
final class ScaleLists {
    private static final int FEW = 100;
    private static final int COPIES = 100;
    private static final int REQUESTS = 40;
    private static final int WARM_UP_REQUESTS = 10;
    private static final int COMMANDS = 3;

    /** Of many over few: for {@code GET /api/games}, and for the first and the last game that {@code games} prints. */
    record Ratios(double page, double firstLine, double everyLine) {}

    /** The milliseconds that one folder took. */
    private record Tally(Path data, int games, List<Double> page, List<Double> firstLine, List<Double> everyLine) {
        Tally(Path data, int games) {
            this(data, games, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    private ScaleLists() {}

    static Ratios run(Path work) throws IOException, SQLException {
        Tally few = new Tally(stored(work, 1), FEW);
        Tally many = new Tally(stored(work, COPIES), FEW * COPIES);
        for (int round = 0; round < COMMANDS; round++) {
            command(few);
            command(many);
        }
        try (Program small = service(few.data);
                Program large = service(many.data)) {
            for (int round = -WARM_UP_REQUESTS; round < REQUESTS; round++) {
                double fewMs = request(small);
                double manyMs = request(large);
                if (round >= 0) {
                    few.page.add(fewMs);
                    many.page.add(manyMs);
                }
            }
        }
        return new Ratios(
                ratio("GET /api/games", few.page, many.page),
                ratio("games, to the first", few.firstLine, many.firstLine),
                ratio("games, to the last", few.everyLine, many.everyLine));
    }

    /** Equal numbers of the four variants, with their tosses. */
    private static Path stored(Path work, int copies) throws IOException, SQLException {
        Path data = Files.createTempDirectory(work, "games");
        try (GameStore store = new GameStore(data)) {
            for (int serial = 0; serial < FEW; serial++) {
                GameRecord game = ScaleGames.ordinary(Variant.values()[serial % Variant.values().length], serial);
                store.save(new GameRecord(serial, game.game(), null, game.tosses(), null, null, null));
            }
        }
        // The store would wait for the disk after each.
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("games.db"));
                Statement sql = database.createStatement()) {
            database.setAutoCommit(false);
            sql.execute("UPDATE game SET on_board = NULL");
            sql.execute("CREATE TEMP TABLE games AS SELECT * FROM game");
            sql.execute("CREATE TEMP TABLE tosses AS SELECT * FROM toss");
            for (int copy = 1; copy < copies; copy++) {
                sql.execute("UPDATE games SET id = id + " + FEW);
                sql.execute("UPDATE tosses SET game = game + " + FEW);
                sql.execute("INSERT INTO game SELECT * FROM games");
                sql.execute("INSERT INTO toss SELECT * FROM tosses");
            }
            database.commit();
        }
        return data;
    }

    private static void command(Tally tally) throws IOException {
        long startNs = System.nanoTime();
        Process games = new ProcessBuilder("./qboard", "games", "--data=" + tally.data)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = games.inputReader(UTF_8)) {
            // The first line is the heading.
            lines.readLine();
            lines.readLine();
            tally.firstLine.add((System.nanoTime() - startNs) / 1e6);
            long listed = 1 + lines.lines().count();
            tally.everyLine.add((System.nanoTime() - startNs) / 1e6);
            if (listed != tally.games) {
                throw new IllegalStateException(listed + " of " + tally.games + " games were listed");
            }
        }
    }

    private static Program service(Path data) throws IOException {
        Path config = Files.createFile(data.resolve("empty.toml"));
        return Program.launched("play", "--board=virtual", "--port=0", "--config=" + config, "--data=" + data);
    }

    private static double request(Program service) {
        String url = service.url() + "api/games";
        long startNs = System.nanoTime();
        OpenPage.get(url);
        return (System.nanoTime() - startNs) / 1e6;
    }

    private static double ratio(String name, List<Double> few, List<Double> many) {
        double fewMs = Times.percentile(few, 50);
        double manyMs = Times.percentile(many, 50);
        System.out.printf(
                Locale.ROOT,
                "%s: %.0f ms with 100 games, %.0f ms with 10,000, ratio %.2f%n",
                name,
                fewMs,
                manyMs,
                manyMs / fewMs);
        return manyMs / fewMs;
    }
}
