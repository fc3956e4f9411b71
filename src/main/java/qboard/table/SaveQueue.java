package qboard.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.game.Clocks;
import qboard.game.GameRecord;
import qboard.text.Message;
import qboard.threads.Threads;

/** Keeps the archive up with the game, and knows how far it has got. Its methods belong to the loop. */
final class SaveQueue {
    private static final Logger LOG = LoggerFactory.getLogger(SaveQueue.class);

    /** How often running clocks are stored, a failed disk is tried again, and an idle archive is looked at. */
    private static final int REFRESH_MS = 5_000;

    /** A disk that takes longer than this is not waited for. */
    private static final int PATIENCE_MS = 3_000;

    /** While the disk fails, this many finished games wait in memory for it. */
    private static final int GAMES_HELD = 200;

    private final Archive archive;
    private final Executor loop;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("store"));

    /** The newest record of each game that is not yet stored, oldest game first. */
    private final Deque<GameRecord> unstored = new ArrayDeque<>();

    private final AtomicBoolean looking = new AtomicBoolean();
    private @Nullable GameRecord latest;
    private @Nullable GameRecord durable;
    private @Nullable GameRecord writing;
    private long beganMs;
    private long lookedMs;
    private boolean lost;
    private String trouble = "";
    private Message reason = Message.NONE;

    SaveQueue(Archive archive, Executor loop) {
        this.archive = archive;
        this.loop = loop;
    }

    void follow(GameRecord record, long nowMs) {
        boolean refresh = writing == null && (lost || nowMs >= nextDeadlineMs());
        if (refresh
                || latest == null
                || !record.samePlayAs(latest)
                || !Objects.equals(record.clocks(), latest.clocks())) {
            latest = record;
            hold(record, nowMs);
            if (unstored.size() > GAMES_HELD) {
                unstored.removeFirst();
            }
        }
        if (writing != null && nowMs >= beganMs + PATIENCE_MS) {
            report(Message.of("storage.silent"));
        } else if (writing == null && !unstored.isEmpty() && (refresh || trouble.isEmpty())) {
            write(unstored.getFirst(), nowMs);
        } else if (writing == null && nowMs >= Math.max(beganMs, lookedMs) + REFRESH_MS) {
            look(nowMs);
        }
    }

    /** Nothing waits for this, and it needs no deadline: an idle loop turns often enough. */
    private void look(long nowMs) {
        lookedMs = nowMs;
        if (!looking.getAndSet(true)) {
            writer.execute(() -> {
                if (archive.lost()) {
                    loop.execute(() -> lost = trouble.isEmpty());
                }
                looking.set(false);
            });
        }
    }

    private void hold(GameRecord record, long nowMs) {
        unstored.removeIf(older -> older.serial() == record.serial());
        unstored.addLast(record.at(nowMs));
    }

    /** Whether this record may be shown: it is stored, or the players are being told that it cannot be. */
    boolean covers(GameRecord record) {
        boolean beingReplaced = writing != null && !writing.samePlayAs(record);
        return !trouble.isEmpty() || (durable != null && durable.samePlayAs(record) && !beingReplaced);
    }

    /** Why nothing is being stored; empty while all is well. */
    String trouble() {
        return trouble;
    }

    /** The same, for the players. */
    Message reason() {
        return reason;
    }

    long nextDeadlineMs() {
        if (writing != null) {
            return trouble.isEmpty() ? beganMs + PATIENCE_MS : Long.MAX_VALUE;
        }
        Clocks clocks = latest == null ? null : latest.clocks();
        return !trouble.isEmpty() || (clocks != null && clocks.running() != null)
                ? beganMs + REFRESH_MS
                : Long.MAX_VALUE;
    }

    private void write(GameRecord record, long nowMs) {
        writing = record;
        lost = false;
        beganMs = nowMs;
        writer.execute(() -> {
            String fault = save(record);
            loop.execute(() -> {
                writing = null;
                report(Message.verbatim(fault));
                if (fault.isEmpty()) {
                    durable = record;
                    unstored.remove(record);
                }
            });
        });
    }

    private String save(GameRecord record) {
        try {
            archive.save(record);
            return "";
        } catch (IOException | RuntimeException e) {
            // No words would pass for success.
            String why = e.getMessage();
            return why == null || why.isEmpty() ? e.getClass().getSimpleName() : why;
        }
    }

    private void report(Message why) {
        String fault = why.text();
        if (!fault.equals(trouble)) {
            LOG.warn(fault.isEmpty() ? "Games are being stored again{}" : "Games are not being stored: {}", fault);
        }
        trouble = fault;
        reason = why;
    }

    /** Stores what is left, with the clocks as they stand. */
    void close(long nowMs) throws InterruptedException {
        GameRecord last = latest;
        if (last != null) {
            hold(last, nowMs);
        }
        unstored.forEach(record -> writer.execute(() -> {
            // The first try may only find out that the archive must be opened afresh.
            if (!save(record).isEmpty()) {
                save(record);
            }
        }));
        writer.shutdown();
        if (!writer.awaitTermination(PATIENCE_MS, TimeUnit.MILLISECONDS)) {
            LOG.warn("The disk did not answer, so the last changes may not be stored");
        }
    }
}
