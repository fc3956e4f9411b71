package qboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import qboard.game.PgnGame;
import qboard.game.PgnReader;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.TextReader;

/**
 * Adds games from elsewhere to a data folder, none of them twice and none to the board. It writes a few at a time, so
 * that the game on the board never waits long for the database.
 */
public final class GameImport {
    /** The most PGN that a service takes in one request. */
    public static final int MAX_REQUEST_BYTES = 16 << 20;

    private static final int MAX_FAULTS = 1_000;
    private static final int BATCH_GAMES = 50;
    private static final int BATCH_PLIES = 4_000;

    private final Database database;
    private final boolean inService;

    private GameImport(Database database, boolean inService) {
        this.database = database;
        this.inService = inService;
    }

    /** For a folder that no service holds. */
    public static GameImport into(DataFolder claimed) {
        return new GameImport(new Database(claimed.path()), false);
    }

    /** For the service that holds the folder. */
    public static GameImport besideTheBoard(GameShelf shelf) {
        return new GameImport(shelf.database(), true);
    }

    /** A game with no Variant tag is read as {@code untagged}. */
    public ImportReport read(TextReader text, Variant untagged) {
        PgnReader reader = new PgnReader(text, untagged);
        return add(reader::hasNext, () -> {
            PgnGame pgn = reader.next();
            try {
                if (!reader.hasNext() && ImportedGame.breaksOff(pgn)) {
                    throw new InputException(
                            "the file ends in the middle of this game", "if it is whole, add its result at the end");
                }
                return ImportedGame.of(pgn);
            } catch (InputException e) {
                throw e.at(text.name(), pgn.line());
            }
        });
    }

    /** A folder with no database gets the backup's own, and so its numbers and its game on the board too. */
    public ImportReport restore(OpenBackup backup) {
        GameShelf other = backup.games();
        if (!inService && database.bytes() == 0 && Files.notExists(database.file())) {
            try {
                database.copyFrom(other.database());
            } catch (IOException e) {
                throw new InputException("it cannot be written", "check the permissions and the room there", e)
                        .at(database.file().toString());
            }
            return new ImportReport(other.ids().size(), 0, 0, List.of());
        }
        Iterator<Long> ids = other.ids().stream().sorted().iterator();
        return add(ids::hasNext, () -> ImportedGame.of(other.find(ids.next()).orElseThrow()));
    }

    private ImportReport add(BooleanSupplier more, Supplier<ImportedGame> next) {
        int good = 0;
        int imported = 0;
        int failed = 0;
        List<String> faults = new ArrayList<>();
        try (Connection connection = database.openToWrite()) {
            if (inService) {
                // The board's store takes a change of the main file for damage, so only it may empty the log.
                Database.ask(connection, "PRAGMA wal_autocheckpoint = 0");
            }
            List<ImportedGame> batch = new ArrayList<>();
            while (more.getAsBoolean()) {
                try {
                    batch.add(next.get());
                    good++;
                } catch (InputException e) {
                    if (failed++ < MAX_FAULTS) {
                        faults.add(String.valueOf(e.getMessage()));
                    }
                }
                if (full(batch) || !more.getAsBoolean()) {
                    imported += store(connection, batch);
                    batch.clear();
                }
            }
        } catch (SQLException e) {
            throw database.refusal(e);
        }
        return new ImportReport(imported, good - imported, failed, faults);
    }

    private static boolean full(List<ImportedGame> batch) {
        return batch.size() == BATCH_GAMES
                || batch.stream()
                                .mapToInt(each -> each.record().game().length())
                                .sum()
                        >= BATCH_PLIES;
    }

    /** Says how many were new. */
    private static int store(Connection connection, List<ImportedGame> batch) throws SQLException {
        GameRows rows = new GameRows(connection);
        List<ImportedGame> strangers = new ArrayList<>();
        for (ImportedGame game : batch) {
            if (!playedHere(rows, game)) {
                strangers.add(game);
            }
        }
        connection.commit();

        rows.lock();
        int added = 0;
        for (ImportedGame game : strangers) {
            added += rows.addUnlessThere(game) ? 1 : 0;
        }
        connection.commit();
        return added;
    }

    private static boolean playedHere(GameRows rows, ImportedGame game) throws SQLException {
        Optional<Long> number = game.number();
        try {
            return number.isPresent()
                    && rows.find(number.get()).filter(game::isExportOf).isPresent();
        } catch (UnreadableGame e) {
            return false;
        }
    }
}
