package qboard.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Transcript;
import qboard.game.Variant;
import qboard.table.Archive;

/** Keeps the game on the board in SQLite. After any fault it opens the database afresh. */
public final class GameStore implements Archive, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameStore.class);

    /** After this many looks with no write the log is emptied: it would spoil a backup that is copied over the file. */
    static final int LOOKS_TO_REST = 6;

    /** The row that holds a game, and what was last stored in it. */
    private record Place(long id, Instant started, GameRecord record) {
        /** A game gets its number and its start for good when it begins, however long the pieces stood ready. */
        boolean holds(GameRecord later) {
            return record.serial() == later.serial() && record.begun();
        }
    }

    private final Database database;
    private final BooleanSupplier claim;
    private final String boardName;
    private final Transcript moves = new Transcript(" ", Game::lastMove);
    private @Nullable OpenDatabase open;
    private volatile @Nullable Place place;
    private Optional<Variant> wanted = Optional.empty();
    private int looks;

    /** The database was out of reach at the start, so the game on the board began in place of whatever it held. */
    private boolean standingIn;

    /** The game that should have been resumed then. It stays first in line for the next start. */
    private @Nullable Long missed;

    public GameStore(Path dataFolder) {
        this(dataFolder, () -> true, "");
    }

    public GameStore(DataFolder folder) {
        this(folder, "");
    }

    /** Renews the claim on the folder whenever it opens the database. The name is empty for a board that has none. */
    public GameStore(DataFolder folder, String boardName) {
        this(folder.path(), folder::reclaim, boardName);
    }

    private GameStore(Path dataFolder, BooleanSupplier claim, String boardName) {
        this.database = new Database(dataFolder);
        this.claim = claim;
        this.boardName = Names.tidy(boardName);
    }

    /** When this game had its first move or toss, once that is stored. It never waits for the disk. */
    public Optional<Instant> started(GameRecord record) {
        return Optional.ofNullable(place).filter(last -> last.holds(record)).map(Place::started);
    }

    /** The game that was on the board last, or the last one of a variant. Later records with serial 0 continue it. */
    public synchronized Optional<GameRecord> resume(Optional<Variant> variant) {
        wanted = variant;
        try {
            OpenDatabase writable = open();
            Optional<GameRecord> resumed = resume(writable.rows());
            writable.commit();
            return resumed;
        } catch (SQLException | IOException fault) {
            recover(fault);
        }
        // A disk that cannot be written may still be read.
        Optional<GameRecord> resumed = Optional.empty();
        try (Connection readOnly = database.openToRead().orElse(null)) {
            if (readOnly != null) {
                resumed = resume(new GameRows(readOnly));
            }
        } catch (SQLException e) {
            LOG.warn("No game is resumed until the next start: {}", database.explain(e));
        }
        standingIn = resumed.isEmpty();
        return resumed;
    }

    private Optional<GameRecord> resume(GameRows rows) throws SQLException {
        Optional<StoredGame> first = firstInLine(rows);
        first.ifPresent(
                game -> place = new Place(game.summary().id(), game.summary().started(), game.record()));
        return first.map(StoredGame::record);
    }

    private Optional<StoredGame> firstInLine(GameRows rows) throws SQLException {
        for (long id : rows.waiting()) {
            try {
                Optional<StoredGame> game = rows.find(id)
                        .filter(found -> wanted.isEmpty()
                                || wanted.get() == found.summary().variant());
                if (game.isPresent() && !(standingIn && place != null && place.id == id)) {
                    return game;
                }
            } catch (UnreadableGame e) {
                LOG.warn("{}: {}", database.file(), e.getMessage());
            }
        }
        return Optional.empty();
    }

    @Override
    public synchronized void save(GameRecord record) throws IOException {
        try {
            requireInPlace();
            OpenDatabase writable = open();
            // Nobody asked for this game, so until it is played it must not hide a stored one.
            Place next = standingIn && place == null && record.serial() == 0 && blank(record)
                    ? null
                    : write(writable.rows(), record);
            writable.commit();
            place = next;
            looks = 0;
            requireInPlace();
        } catch (SQLException e) {
            recover(e);
            throw new IOException(database.explain(e), e);
        }
    }

    private Place write(GameRows rows, GameRecord record) throws SQLException {
        Place next;
        boolean closed = false;
        if (place != null && place.holds(record)) {
            closed = place.record.ending() != null && record.ending() != null;
            next = new Place(place.id, place.started, record);
        } else {
            if (place != null) {
                rows.file(place.id);
            }
            next = new Place(rows.nextId(), Instant.now().truncatedTo(ChronoUnit.SECONDS), record);
        }
        rows.write(next.id, next.started, record, moves.of(record.game()));
        if (!closed) {
            rows.tag(next.id, Tags.noted(boardName, next.started, record));
        }
        if (missed != null) {
            rows.putFirstInLine(missed);
        }
        return next;
    }

    private static boolean blank(GameRecord record) {
        return !record.begun() && record.game().fen().isEmpty();
    }

    @Override
    public synchronized boolean lost() {
        if (open == null) {
            return false;
        }
        if (open.displaced()) {
            return true;
        }
        if (++looks == LOOKS_TO_REST) {
            open.emptyLog();
        }
        return false;
    }

    private void requireInPlace() throws IOException {
        if (open != null && open.displaced()) {
            close();
            throw new IOException(database.file().getFileName() + " was removed or replaced");
        }
    }

    /** What is opened may be another file than the last time, in which our row's number is another game's. */
    private OpenDatabase open() throws SQLException, IOException {
        if (open == null) {
            if (!claim.getAsBoolean()) {
                throw new IOException("another qboard has taken the data folder");
            }
            open = new OpenDatabase(database);
            if (place != null && !stillOurs(open.rows(), place)) {
                place = null;
            }
            if (standingIn) {
                findMissed(open.rows());
            }
        }
        return open;
    }

    /** It is if it holds nothing that writing over it would lose. */
    private static boolean stillOurs(GameRows rows, Place place) throws SQLException {
        GameRecord ours = place.record;
        try {
            return rows.find(place.id)
                    .filter(found -> found.summary().onBoard()
                            && found.summary().started().equals(place.started))
                    .map(StoredGame::record)
                    .filter(theirs -> theirs.game().variant() == ours.game().variant()
                            && theirs.game().fen().equals(ours.game().fen())
                            && ours.game().continues(theirs.game())
                            && Collections.indexOfSubList(ours.tosses(), theirs.tosses()) == 0)
                    .isPresent();
        } catch (UnreadableGame e) {
            return false;
        }
    }

    private void findMissed(GameRows rows) throws SQLException {
        Long known = missed;
        missed = firstInLine(rows)
                .filter(game -> !blank(game.record()) && game.record().ending() == null)
                .map(game -> game.summary().id())
                .orElse(null);
        if (missed != null && !missed.equals(known)) {
            LOG.warn("Game {} was on the board before this start; start qboard again to go on with it", missed);
        }
    }

    private void recover(Exception fault) {
        close();
        if (fault instanceof SQLException sql && Database.damaged(sql)) {
            try {
                Path aside = database.setAside();
                LOG.warn(
                        "{} is damaged ({}). It is kept as {}, and a new one is begun; {}.",
                        database.file(),
                        fault.getMessage(),
                        aside,
                        Salvage.advice(aside));
            } catch (IOException e) {
                LOG.warn("{} is damaged, and cannot be set aside: {}", database.file(), e.toString());
            }
        }
    }

    @Override
    public synchronized void close() {
        if (open != null) {
            open.close();
        }
        open = null;
    }
}
