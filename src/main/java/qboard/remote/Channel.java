package qboard.remote;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.board.Ticker;
import qboard.text.Message;

/** One user's share of a {@link Broker}: the topics that it hears, and the messages that it keeps retained there. */
public final class Channel implements AutoCloseable {
    private static final long IDLE_MS = 1_000L * Broker.REPEAT_SECONDS;

    /** It is called by other threads, and may hold them up. */
    public interface Listener {
        Listener DEAF = new Listener() {};

        default void heard(Heard message) {}

        /** Why the broker is out of reach; {@link Message#NONE} once it is not. */
        default void trouble(Message why) {}
    }

    /**
     * A message from the broker.
     *
     * @param live false for what the broker had kept
     * @param left what remains of its topic's life, by the broker's clock
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Heard(String topic, byte[] payload, boolean live, Optional<Duration> left) {}

    /**
     * Where a message is kept.
     *
     * @param repeat how often its message is sent though it has not changed
     * @param life how long the broker is to keep it, if not for good
     */
    public record Topic(String name, Duration repeat, Optional<Duration> life) {}

    private record Kept(Supplier<byte[]> message, long dueMs) {}

    private final List<String> filters;
    private final Optional<String> presence;
    private final Listener listener;
    private final Runnable wake;
    private final Ticker ticker = Ticker.system();
    private final Map<Topic, Kept> kept = new LinkedHashMap<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean closed;

    // These belong to the broker's thread.
    private boolean subscribed;
    private long deniedUntilMs = Long.MIN_VALUE;
    private @Nullable Message told;

    Channel(List<String> filters, Optional<String> presence, Listener listener, Runnable wake) {
        this.filters = filters;
        this.presence = presence;
        this.listener = listener;
        this.wake = wake;
    }

    /**
     * Never waits. The message is asked for by another thread, each time that it is sent. Topics go out in the order in
     * which they were first kept.
     */
    public synchronized void keep(Topic topic, Supplier<byte[]> message) {
        kept.put(topic, new Kept(message, ticker.nowMs()));
        wake.run();
    }

    /** Never waits. The last messages still go out, if the broker is in reach. */
    @Override
    public void close() {
        closed = true;
        wake.run();
    }

    /** Closes it, and waits this long at most for the last messages to go out. */
    public void close(Duration patience) {
        close();
        try {
            var unused = ended.await(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isClosed() {
        return closed;
    }

    Optional<String> presence() {
        return presence;
    }

    void offer(Heard heard) {
        if (!closed && filters.stream().anyMatch(filter -> Connection.matches(filter, heard.topic()))) {
            listener.heard(heard);
        }
    }

    void tell(Message trouble) {
        if (!closed && !trouble.equals(told)) {
            told = trouble;
            listener.trouble(trouble);
        }
    }

    /** A new connection may be to a broker that has kept nothing. */
    synchronized void startAfresh() {
        subscribed = false;
        kept.replaceAll((topic, before) -> new Kept(before.message, ticker.nowMs()));
    }

    void denied(Message why) {
        startAfresh();
        deniedUntilMs = ticker.nowMs() + Broker.RETRY_MS;
        tell(why);
    }

    synchronized long msUntilDue() {
        long nowMs = ticker.nowMs();
        long dueMs = kept.values().stream().mapToLong(Kept::dueMs).min().orElse(nowMs + IDLE_MS);
        return closed ? 0 : Math.max(subscribed ? dueMs : nowMs, deniedUntilMs) - nowMs;
    }

    void catchUp(Connection connection) throws IOException {
        if (ticker.nowMs() < deniedUntilMs) {
            return;
        }
        if (!subscribed) {
            connection.subscribe(filters);
            subscribed = true;
        }
        for (Map.Entry<Topic, Supplier<byte[]>> due : takeDue().entrySet()) {
            connection.retain(due.getKey().name, due.getValue().get(), due.getKey().life);
        }
        tell(Message.NONE);
    }

    private synchronized Map<Topic, Supplier<byte[]>> takeDue() {
        long nowMs = ticker.nowMs();
        Map<Topic, Supplier<byte[]>> due = new LinkedHashMap<>();
        kept.forEach((topic, one) -> {
            if (one.dueMs <= nowMs) {
                due.put(topic, one.message);
            }
        });
        due.forEach((topic, message) -> kept.put(topic, new Kept(message, nowMs + topic.repeat.toMillis())));
        return due;
    }

    void leave(Connection connection) throws IOException {
        if (presence.isPresent()) {
            connection.retain(presence.get(), new byte[0], Optional.empty());
        }
        connection.unsubscribe(filters);
    }

    void ended() {
        ended.countDown();
    }
}
