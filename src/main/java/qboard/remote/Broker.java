package qboard.remote;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.config.BrokerSettings;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.threads.Threads;

/**
 * One connection to an MQTT broker, which all its {@link Channel}s share, through any loss of the line. It has a thread
 * and a socket only while a channel is open.
 */
public final class Broker {
    /** How often a message is sent again, which mends whatever was lost or written over, and shows that we are there. */
    public static final int REPEAT_SECONDS = 20;

    static final int RETRY_MS = 2_000;

    private static final Logger LOG = LoggerFactory.getLogger(Broker.class);

    private final BrokerSettings settings;
    private final List<Channel> channels = new CopyOnWriteArrayList<>();
    private final Semaphore wake = new Semaphore(0);
    private boolean running;

    public Broker(BrokerSettings settings) {
        this.settings = settings;
    }

    public BrokerSettings settings() {
        return settings;
    }

    /** Hears the topics that match the filters. The settings must have a URL. */
    public Channel open(List<String> filters, Channel.Listener listener) {
        return add(new Channel(filters, Optional.empty(), listener, wake::release));
    }

    /** The topic {@code presence} is emptied when this channel is closed, and by the broker if the line is lost. */
    public Channel open(List<String> filters, String presence, Channel.Listener listener) {
        return add(new Channel(filters, Optional.of(presence), listener, wake::release));
    }

    private synchronized Channel add(Channel channel) {
        channels.add(channel);
        wake.release();
        if (!running) {
            running = true;
            Threads.daemon("broker", this::keepConnected).start();
        }
        return channel;
    }

    private synchronized boolean needed() {
        running = !channels.isEmpty();
        return running;
    }

    private void keepConnected() {
        try {
            while (needed()) {
                try {
                    converse();
                } catch (IOException | GeneralSecurityException | RuntimeException e) {
                    LOG.debug("The broker is out of reach", e);
                    channels.forEach(channel -> channel.tell(trouble(e)));
                    rest();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A will is fixed when connecting, so another one takes a new connection. */
    private void converse() throws IOException, GeneralSecurityException, InterruptedException {
        Optional<String> will = will();
        try (Connection connection = new Connection(settings, will, this::deliver, wake::release)) {
            channels.forEach(Channel::startAfresh);
            while (!channels.isEmpty() && (will().isEmpty() || will().equals(will))) {
                wake.drainPermits();
                connection.requireOpen();
                for (Channel channel : channels) {
                    serve(channel, connection);
                }
                long waitMs =
                        channels.stream().mapToLong(Channel::msUntilDue).min().orElse(0);
                var unused = wake.tryAcquire(waitMs, TimeUnit.MILLISECONDS);
            }
        }
    }

    private Optional<String> will() {
        return channels.stream().flatMap(channel -> channel.presence().stream()).findFirst();
    }

    /** What a login is denied concerns only the channel that asked for it. */
    private void serve(Channel channel, Connection connection) throws IOException {
        // The last messages still go out after the close.
        boolean last = channel.isClosed();
        try {
            channel.catchUp(connection);
            if (last) {
                channel.leave(connection);
            }
        } catch (Connection.Denied e) {
            channel.denied(trouble(e));
        }
        if (last) {
            forget(channel);
        }
    }

    private void deliver(Channel.Heard heard) {
        channels.forEach(channel -> channel.offer(heard));
    }

    /** The jitter keeps a hall of boards from coming back all at once. */
    private void rest() throws InterruptedException {
        long restMs = ThreadLocalRandom.current().nextLong(RETRY_MS / 2, RETRY_MS);
        long untilNs = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(restMs);
        do {
            channels.stream().filter(Channel::isClosed).forEach(this::forget);
        } while (!channels.isEmpty() && wake.tryAcquire(untilNs - System.nanoTime(), TimeUnit.NANOSECONDS));
    }

    private void forget(Channel channel) {
        channels.remove(channel);
        channel.ended();
    }

    private Message trouble(Throwable fault) {
        return Message.of("link.no-broker", settings.url().orElseThrow().getAuthority(), why(fault));
    }

    private static String why(Throwable fault) {
        return fault.getCause() != null && !(fault instanceof InputException)
                ? why(fault.getCause())
                : Objects.requireNonNullElse(
                        fault.getMessage(), fault.getClass().getSimpleName());
    }
}
