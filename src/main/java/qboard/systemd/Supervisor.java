package qboard.systemd;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.threads.Threads;

/** Tells systemd that the service is ready, that its game loop still turns, and that it is stopping. */
public final class Supervisor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);

    /** With three feeds to a period, one that is missed is forgiven. */
    private static final int FEEDS_A_PERIOD = 3;

    private final NotifySocket socket;
    private final OptionalLong watchdogMicros;
    private final ScheduledExecutorService timer = new ScheduledThreadPoolExecutor(1, Threads.named("watchdog"));
    private boolean unheard;
    private boolean stuck;
    private boolean stopping;

    private Supervisor(NotifySocket socket, OptionalLong watchdogMicros) {
        this.socket = socket;
        this.watchdogMicros = watchdogMicros;
    }

    /** Empty unless the process was started by a unit of Type=notify. */
    public static Optional<Supervisor> in(Map<String, String> environment) {
        return Optional.ofNullable(environment.get("NOTIFY_SOCKET"))
                .filter(name -> !name.isEmpty())
                .map(name -> new Supervisor(new NotifySocket(name), watchdogMicros(environment)));
    }

    private static OptionalLong watchdogMicros(Map<String, String> environment) {
        String ourPid = Long.toString(ProcessHandle.current().pid());
        String micros = environment.getOrDefault("WATCHDOG_USEC", "");
        return environment.getOrDefault("WATCHDOG_PID", ourPid).equals(ourPid) && micros.matches("[1-9]\\d{3,17}")
                ? OptionalLong.of(Long.parseLong(micros))
                : OptionalLong.empty();
    }

    /** {@code status} is for {@code systemctl status}. The watchdog is fed only while {@code alive} holds. */
    @SuppressWarnings("FutureReturnValueIgnored") // A feed that fails is logged.
    public void ready(String status, BooleanSupplier alive) {
        tell("READY=1\nSTATUS=" + status.replace('\n', ' '));
        watchdogMicros.ifPresent(micros -> timer.scheduleWithFixedDelay(
                () -> feed(alive.getAsBoolean()), 0, micros / FEEDS_A_PERIOD, TimeUnit.MICROSECONDS));
    }

    private synchronized void feed(boolean alive) {
        if (stopping) {
            return;
        }
        if (alive) {
            tell("WATCHDOG=1");
        } else if (!stuck) {
            LOG.warn("The game loop is not turning; if that lasts, systemd will start qboard again");
        }
        stuck = !alive;
    }

    private synchronized void tell(String message) {
        try {
            socket.send(message);
            unheard = false;
        } catch (IOException e) {
            if (!unheard) {
                LOG.warn("systemd cannot be reached at NOTIFY_SOCKET={}: {}", socket.name(), e.getMessage());
            }
            unheard = true;
        }
    }

    @Override
    public synchronized void close() {
        stopping = true;
        timer.shutdownNow();
        tell("STOPPING=1");
    }
}
