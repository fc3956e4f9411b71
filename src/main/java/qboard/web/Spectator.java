package qboard.web;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;
import qboard.text.Language;

/** One connection. It has one message on its way at most, and of those that wait only the latest of each kind. */
final class Spectator implements Callback {
    private final Session session;
    private final InetAddress address;
    private final Optional<Language> language;
    private @Nullable Supplier<String> state;
    private @Nullable ByteBuffer frame;
    private boolean sending;
    private boolean progressed = true;

    Spectator(Session session, InetAddress address, Optional<Language> language) {
        this.language = language;
        this.session = session;
        this.address = address;
    }

    /** Empty if it follows the board's. */
    Optional<Language> language() {
        return language;
    }

    InetAddress address() {
        return address;
    }

    /** Never waits for the other end. Null leaves what is waiting as it is. */
    void offer(@Nullable String newState, @Nullable ByteBuffer newFrame) {
        offerWhenFree(newState == null ? null : () -> newState, newFrame);
    }

    /** The state is asked for only once the way is free for it, by one thread at a time. */
    void offerWhenFree(@Nullable Supplier<String> newState, @Nullable ByteBuffer newFrame) {
        synchronized (this) {
            state = newState == null ? state : newState;
            frame = newFrame == null ? frame : newFrame;
            if (sending) {
                return;
            }
            sending = true;
        }
        succeed();
    }

    /** The way is free for the next message. */
    @Override
    public void succeed() {
        Supplier<String> nextState;
        ByteBuffer nextFrame = null;
        synchronized (this) {
            nextState = state;
            state = null;
            if (nextState == null) {
                nextFrame = frame;
                frame = null;
            }
            sending = nextState != null || nextFrame != null;
            progressed = true;
        }
        if (nextState != null) {
            session.sendText(nextState.get(), this);
        } else if (nextFrame != null) {
            session.sendBinary(nextFrame.duplicate(), this);
        }
    }

    @Override
    public void fail(Throwable cause) {
        session.disconnect();
    }

    /** Hangs up if one message has been on its way ever since the last call. */
    void dropIfStalled() {
        boolean stalled;
        synchronized (this) {
            stalled = sending && !progressed;
            progressed = false;
        }
        if (stalled) {
            session.disconnect();
        }
    }
}
