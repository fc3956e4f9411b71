package qboard.board.serial;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import qboard.board.DeviceException;

/** Questions whose answers a caller waits for. Each has a tag of its own, so no old answer is taken for a new one. */
final class Requests {
    /** For a ping whose answer nobody waits for. */
    static final int NO_TAG = 0;

    private final Map<Integer, BlockingQueue<BoardMessage>> open = new ConcurrentHashMap<>();
    private final AtomicInteger asked = new AtomicInteger();
    private final Outbox outbox;
    private final Line line;
    private final Counters counters;

    Requests(Outbox outbox, Line line, Counters counters) {
        this.line = line;
        this.outbox = outbox;
        this.counters = counters;
    }

    /** With the time since the question was last put. */
    record Answer<A>(A message, Duration took) {}

    /** Asks once for each wait, and takes an answer to any of them. */
    <A extends BoardMessage> Answer<A> ask(IntFunction<HostMessage> question, Class<A> kind, List<Duration> waits)
            throws IOException {
        int tag = 1 + Math.floorMod(asked.getAndIncrement(), 0xFFFF);
        BlockingQueue<BoardMessage> answers = new ArrayBlockingQueue<>(1);
        open.put(tag, answers);
        try {
            for (int attempt = 0; attempt < waits.size(); attempt++) {
                counters.add(LinkCounter.RETRIES, attempt == 0 ? 0 : 1);
                long before = System.nanoTime();
                outbox.post(question.apply(tag));
                BoardMessage answer = answers.poll(waits.get(attempt).toNanos(), TimeUnit.NANOSECONDS);
                if (kind.isInstance(answer)) {
                    return new Answer<>(kind.cast(answer), Duration.ofNanos(System.nanoTime() - before));
                }
            }
            throw new DeviceException("the board did not answer in time", line.check());
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for the board");
        } finally {
            open.remove(tag);
        }
    }

    /** Whether the board has just said anything at all. */
    boolean boardIsTalking() {
        return !outbox.isQuiet();
    }

    void answer(int tag, BoardMessage message) {
        BlockingQueue<BoardMessage> answers = open.get(tag);
        if (answers != null) {
            answers.offer(message);
        }
    }
}
