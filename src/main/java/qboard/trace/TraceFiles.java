package qboard.trace;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.game.Ending;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.table.Recorder;
import qboard.text.Words;
import qboard.threads.Threads;

/**
 * Keeps the recent trace in two files of bounded size, each of which replays by itself. Lines are gathered in memory
 * and written from a thread of its own, which spares the loop and the SD card.
 */
public final class TraceFiles implements Recorder, AutoCloseable {
    public static final String RECENT = "recent.trace";
    public static final String EARLIER = "earlier.trace";

    /** A line reaches the file at most this long after its input. */
    public static final int FLUSH_MS = 2_000;

    private static final int USUAL_BYTES = 500_000;

    /** A table that is never quiet is cut anyway at this many times the usual size. */
    private static final int OVERRUN = 4;

    private final TraceFile file;
    private final long usualBytes;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, Threads.named("trace"));
    private final StringBuilder pending = new StringBuilder();
    private Supplier<List<String>> hostLines = List::of;
    private boolean unattended;
    private boolean lostOnTime;
    private boolean pendingBeginsFile;
    private boolean begun;
    private long size;
    private long headerSize;
    private boolean flushDue;
    private boolean behind;

    TraceFiles(Path recent, @Nullable Path earlier, long usualBytes) {
        this.file = new TraceFile(recent, earlier);
        this.usualBytes = usualBytes;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public static TraceFiles in(Path folder) {
        return new TraceFiles(folder.resolve(RECENT), folder.resolve(EARLIER), USUAL_BYTES);
    }

    /** One file, which is never cut. */
    public static TraceFiles whole(Path file) {
        return new TraceFiles(file, null, Long.MAX_VALUE / OVERRUN);
    }

    @Override
    public synchronized void consult(Supplier<List<String>> lines) {
        hostLines = lines;
    }

    @Override
    public synchronized void begin(GameRecord start, Settings settings) {
        flush();
        begun = true;
        pendingBeginsFile = true;
        size = 0;
        append(TraceHeader.write(start, settings));
        hostLines.get().forEach(line -> append(Words.printable(line) + "\n"));
        headerSize = size;
        flushSoon();
    }

    @Override
    public synchronized void record(long atMs, Input input) {
        append(InputLines.format(atMs, input) + "\n");
        // A mode that runs by itself all day leaves the card alone; its lines go out with the next touch.
        if (!unattended || !(input instanceof Input.Choice || input instanceof Input.Tossed)) {
            flushSoon();
        }
    }

    @Override
    public synchronized void saw(long atMs, View view) {
        unattended = view.unattended();
        Ending ending = view.record().ending();
        boolean onTime = ending != null && ending.cause() == Ending.Cause.TIME;
        // No input comes with a fallen flag, so a replay would stop short of it.
        if (onTime && !lostOnTime) {
            append(atMs + " wait\n");
            flushSoon();
        }
        lostOnTime = onTime;
        long limit = view.quiet() ? usualBytes : OVERRUN * usualBytes;
        // A long game's header may pass the limit by itself, and cutting would only write it again.
        if (size > Math.max(limit, headerSize + limit / 2) && !(view.wish() instanceof Wish.Toss)) {
            begin(view.kept().at(atMs), view.keptSettings());
            record(atMs, new Input.Snapshot(view.sensed()));
        }
    }

    /** Adds a comment, such as a line of the log. */
    public synchronized void note(String text) {
        text.lines().forEach(line -> append("# " + Words.printable(line.strip()) + "\n"));
        flushSoon();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed write is logged.
    private void flushSoon() {
        if (begun && !flushDue && !writer.isShutdown()) {
            flushDue = true;
            writer.schedule(this::flush, FLUSH_MS, TimeUnit.MILLISECONDS);
        }
    }

    private void append(String lines) {
        pending.append(lines);
        size += lines.length();
    }

    private synchronized void flush() {
        flushDue = false;
        if (!begun || (pending.isEmpty() && !behind) || writer.isShutdown()) {
            return;
        }
        String lines = pending.toString();
        boolean beginsFile = pendingBeginsFile;
        pending.setLength(0);
        pendingBeginsFile = false;
        writer.execute(() -> write(lines, beginsFile));
    }

    private void write(String lines, boolean beginsFile) {
        if (beginsFile) {
            file.begin();
        }
        file.add(lines);
        boolean written = file.write();
        synchronized (this) {
            behind = !written;
            if (behind) {
                flushSoon();
            }
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            flush();
            writer.shutdown();
        }
        try {
            writer.awaitTermination(FLUSH_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
