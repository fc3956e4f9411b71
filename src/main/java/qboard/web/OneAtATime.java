package qboard.web;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;

/** Work that takes long or much memory. A second request for it is refused, so it holds one of the threads at most. */
public final class OneAtATime {
    private final Semaphore free = new Semaphore(1);
    private final String what;

    public OneAtATime(String what) {
        this.what = what;
    }

    public void run(Runnable work) {
        if (!free.tryAcquire()) {
            throw new Refusal(HttpStatus.CONFLICT, what + " is under way; try again when it is done");
        }
        try {
            work.run();
        } finally {
            free.release();
        }
    }
}
