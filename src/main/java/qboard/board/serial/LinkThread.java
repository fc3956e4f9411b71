package qboard.board.serial;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import qboard.board.DeviceException;
import qboard.threads.Threads;

/** A device's thread, which looks for the board on each port, and again after any fault, until it is closed. */
public final class LinkThread {
    private final CountDownLatch closed = new CountDownLatch(1);
    private final PortSearch search;
    private final int retryMs;
    private volatile @Nullable Thread thread;

    /** What a device does with one port. */
    public interface Attempt {
        /** Returns once the port is of no more use, and says whether the board was on it. */
        boolean tryPort(String port) throws InterruptedException;
    }

    public LinkThread(PortSearch search, int retryMs) {
        this.search = search;
        this.retryMs = retryMs;
    }

    /** The job is to call {@link #keepTrying}. */
    public synchronized void start(String name, Runnable job) {
        if (thread != null) {
            throw new IllegalStateException("already started");
        }
        Thread started = Threads.daemon(name, job);
        thread = started;
        started.start();
    }

    /** Returns once closed. {@code prepare} comes first, and like an attempt may find that native code does not load. */
    public void keepTrying(Runnable prepare, Attempt attempt, Consumer<DeviceException> down) {
        try {
            prepare.run();
            do {
                for (String port : search.toTry()) {
                    if (isClosed() || attempt.tryPort(port)) {
                        break;
                    }
                }
                if (!isClosed()) {
                    down.accept(search.complaint());
                }
            } while (!closed.await(retryMs, TimeUnit.MILLISECONDS));
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        } catch (LinkageError noLibrary) {
            down.accept(new DeviceException(
                    "native code does not load (" + noLibrary + ")",
                    "name a folder where programs may run in JAVA_OPTS=-Djava.io.tmpdir=FOLDER"));
        }
    }

    public boolean isClosed() {
        return closed.getCount() == 0;
    }

    /** Asks it to end, and does not wait. */
    public void close() {
        closed.countDown();
    }

    public void awaitEnd(int patienceMs) {
        Threads.awaitEnd(thread, patienceMs);
    }
}
