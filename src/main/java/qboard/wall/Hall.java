package qboard.wall;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import qboard.board.Ticker;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;
import qboard.web.WallServer;

/**
 * What a wall knows: its boards, and the day's games and tosses. Each change has a revision, and a spectator is sent
 * what came after theirs, so nothing queues for a slow one. Any thread may use it.
 */
final class Hall implements WallServer.Content {
    static final int MAX_BOARDS = 1_000;

    /** On all boards together. Each is a state in memory. */
    static final int MAX_PLIES = 100_000;

    /** So that an evening is not cut in two at midnight. */
    static final LocalTime DAY_BEGINS = LocalTime.of(4, 0);

    /** Why something that a board said is left out. */
    enum Fault {
        UNREADABLE,
        NEWER,
        FULL
    }

    /** The wall has no room for something. */
    static final class Full extends InputException {
        private static final long serialVersionUID = 1L;

        Full(String limit) {
            super("the wall is full, with " + limit);
        }
    }

    /** What a spectator has been sent. */
    private record Cursor(long revision, int tosses) {}

    private record Push(long from, Cursor to, String text) {}

    private final Clock clock;
    private final Ticker ticker;
    private final Map<String, Tile> tiles = new TreeMap<>();
    private final Map<String, Fault> faults = new HashMap<>();
    private final DayBook book = new DayBook();
    private final TossCount tosses = new TossCount();
    private Runnable changed = () -> {};
    private Instant dayStart;
    private boolean connected;
    private int plies;
    private long revision = 1;
    private long statusIn;

    /** Whoever has an earlier revision is sent everything afresh, since something has gone. */
    private long wholeIn = 1;

    /** Spectators who keep up all need the same one. */
    private @Nullable Push lastPush;

    Hall(Clock clock, Ticker ticker) {
        this.clock = clock;
        this.ticker = ticker;
        dayStart = dayStart();
    }

    Instant now() {
        return clock.instant();
    }

    private Instant dayStart() {
        LocalDateTime sinceStart = LocalDateTime.now(clock).minusSeconds(DAY_BEGINS.toSecondOfDay());
        return sinceStart
                .toLocalDate()
                .atTime(DAY_BEGINS)
                .atZone(clock.getZone())
                .toInstant();
    }

    private void note(boolean news) {
        if (news) {
            revision++;
            changed.run();
        }
    }

    private void resendAll(boolean needed) {
        note(needed);
        wholeIn = needed ? revision : wholeIn;
    }

    private Tile tile(String board) {
        if (!tiles.containsKey(board) && tiles.size() == MAX_BOARDS) {
            throw new Full(MAX_BOARDS + " boards");
        }
        return tiles.computeIfAbsent(board, Tile::new);
    }

    synchronized @Nullable Report report(String board) {
        Tile tile = tiles.get(board);
        return tile == null ? null : tile.report();
    }

    synchronized void show(String board, Report report, Instant sent) {
        Tile tile = tile(board);
        int more = report.plies() - plies(tile);
        if (plies + more > MAX_PLIES) {
            throw new Full(MAX_PLIES + " plies on its boards");
        }
        plies += more;
        note(tile.take(report, sent, revision + 1));
        note(tile.appear(dayStart, revision + 1));
    }

    private static int plies(Tile tile) {
        Report report = tile.report();
        return report == null ? 0 : report.plies();
    }

    synchronized void present(String board, Duration atMost) {
        Tile tile = tile(board);
        note(tile.stayUntil(ticker.nowMs() + atMost.toMillis(), revision + 1));
        note(tile.appear(dayStart, revision + 1));
    }

    synchronized void absent(String board) {
        Optional.ofNullable(tiles.get(board)).ifPresent(tile -> note(tile.leave(revision + 1)));
    }

    synchronized Optional<ListedGame> listed(String id) {
        return book.find(id);
    }

    /** Says whether it is of today. A board that learns the time may find that what it has told is not. */
    synchronized boolean keepIfToday(Told told) {
        boolean today = !told.at().isBefore(dayStart);
        resendAll(!today && book.remove(told.id()));
        resendAll(!today && tosses.remove(told.id()));
        return today;
    }

    /** A later revision stays, unless the board that is playing the game {@code insists}. */
    synchronized void list(ListedGame game, Instant at, boolean insists) {
        Told told = game.told();
        if (!insists
                && book.find(told.id())
                        .filter(known -> known.told().revision() > told.revision())
                        .isPresent()) {
            return;
        }
        if (!book.hasRoomFor(game)) {
            throw new Full((DayBook.MAX_BYTES >> 20) + " MiB of games");
        }
        note(book.put(game, at, revision + 1));
    }

    synchronized void count(Told run, String sides) {
        if (!tosses.hasRoomFor(run.id(), sides)) {
            throw new Full(TossCount.MAX + " tosses");
        }
        note(tosses.put(run.id(), sides, run.at()));
    }

    /** With no broker, no board is known to be there. */
    synchronized void connected(boolean now) {
        noteStatus(connected != now);
        connected = now;
        tiles.values().forEach(tile -> note(!now && tile.leave(revision + 1)));
    }

    /** Null if the topic's last message was taken. Says whether that is news. */
    synchronized boolean fault(String topic, @Nullable Fault fault) {
        if (fault == faults.get(topic) || (faults.size() == MAX_BOARDS && !faults.containsKey(topic))) {
            return false;
        }
        faults.compute(topic, (key, before) -> fault);
        noteStatus(true);
        return true;
    }

    private void noteStatus(boolean news) {
        note(news);
        statusIn = news ? revision : statusIn;
    }

    /** To be called every second or so. */
    synchronized void passTime() {
        tiles.values()
                .forEach(tile -> note(tile.isOnline() && tile.isOverdue(ticker.nowMs()) && tile.leave(revision + 1)));
        Instant start = dayStart();
        if (!start.equals(dayStart)) {
            dayStart = start;
            book.removeBefore(start);
            tosses.removeBefore(start);
            faults.clear();
            resendAll(true);
        }
        resendAll(tiles.values().stream().anyMatch(tile -> tile.isShown() && !tile.belongsTo(start)));
        if (tiles.values().removeIf(tile -> !tile.belongsTo(start))) {
            plies = tiles.values().stream().mapToInt(Hall::plies).sum();
        }
    }

    @Override
    public synchronized void onChange(Runnable wake) {
        changed = wake;
    }

    @Override
    public Supplier<String> follow() {
        return new Supplier<>() {
            private volatile Cursor cursor = new Cursor(0, 0);

            @Override
            public String get() {
                Push push = since(cursor);
                cursor = push.to;
                return push.text;
            }
        };
    }

    private synchronized Push since(Cursor cursor) {
        Cursor from = cursor.revision < wholeIn ? new Cursor(0, 0) : cursor;
        if (lastPush != null && lastPush.from == from.revision && lastPush.to.revision == revision) {
            return lastPush;
        }
        boolean whole = from.revision == 0;
        ObjectNode json = Json.object().put("revision", revision);
        if (whole) {
            json.put("whole", true);
        }
        if (whole || statusIn > from.revision) {
            addStatus(json);
        }
        ArrayNode boards = json.putArray("boards");
        for (Tile tile : tiles.values()) {
            if (tile.changedAfter(from.revision)) {
                boards.add(tile.since(from.revision));
            }
        }
        if (tosses.size() > from.tosses) {
            json.put("tosses", tosses.from(from.tosses));
        }
        book.addSince(from.revision, json);
        lastPush = new Push(from.revision, new Cursor(revision, tosses.size()), Json.write(json));
        return lastPush;
    }

    private void addStatus(ObjectNode json) {
        json.put("broker", connected);
        json.set(
                "faults",
                Json.array(faults.values().stream()
                        .distinct()
                        .sorted()
                        .map(Words::id)
                        .toList()));
    }

    @Override
    public synchronized ObjectNode boards() {
        ObjectNode json = Json.object();
        ArrayNode boards = json.putArray("boards");
        for (Tile tile : tiles.values()) {
            Report report = tile.report();
            if (tile.isShown() && report != null) {
                boards.add(tile.since(0)
                        .set("moves", Json.array(report.shown().game().moves())));
            }
        }
        addStatus(json);
        return json;
    }

    @Override
    public synchronized ObjectNode results() {
        return book.results().put("tosses", tosses.from(0));
    }

    /** It is written outside the lock, so no move waits for it. */
    @Override
    public String pgn() {
        List<ListedGame> games;
        synchronized (this) {
            games = book.games();
        }
        return games.stream().map(ListedGame::pgn).collect(Collectors.joining());
    }
}
