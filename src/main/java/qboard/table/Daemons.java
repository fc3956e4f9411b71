package qboard.table;

import java.util.concurrent.ThreadFactory;
import qboard.threads.Threads;

/** @deprecated Use {@link Threads}. */
@Deprecated
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return Threads.named(name);
    }
}
