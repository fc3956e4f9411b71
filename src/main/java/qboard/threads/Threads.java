package qboard.threads;

import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Threads that never keep the program from ending, and whose faults reach the log. */
public final class Threads {
    private static final Logger LOG = LoggerFactory.getLogger(Threads.class);

    private Threads() {}

    /** Not yet started. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, fault) -> report(fault));
        return thread;
    }

    /** Logs a bug that the calling thread has met. */
    public static void report(Throwable fault) {
        String thread = Thread.currentThread().getName();
        LOG.error("A fault in qboard ({}); please send the output of 'qboard diag bundle'", thread, fault);
    }

    public static ThreadFactory named(String name) {
        return work -> daemon(name, work);
    }

    /** Takes back a shutdown hook, unless it is running already. */
    public static void forgetHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // Then it is too late, and no harm.
        }
    }

    /** Waits this long at most for a thread to end, unless it is the caller's own. */
    public static void awaitEnd(@Nullable Thread thread, int patienceMs) {
        try {
            if (thread != null && !thread.equals(Thread.currentThread())) {
                thread.join(patienceMs);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
