package qboard.board.serial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import qboard.board.serial.BoardMessage.Got;
import qboard.board.serial.BoardMessage.Status;

/** Decides what the host says next, and when. Other threads leave wishes here and never wait for the port. */
final class Outbox {
    private static final int HELLO_EVERY_MS = 100;
    private static final int PING_EVERY_MS = 200;
    /** After this long without a word from the board, pictures wait, and pings come faster. */
    private static final int QUIET_MS = 300;

    private static final int QUIET_PING_EVERY_MS = 50;

    private final List<HostMessage> waiting = new ArrayList<>();
    private final PictureSender pictures;
    private final int quietMs;
    private final HostMessage.Hello hello;
    private Phase phase = Phase.GREETING;
    private long beatAtMs = nowMs();
    private long heardAtMs = nowMs();

    private enum Phase {
        GREETING,
        OPEN,
        LEAVING,
        CLOSED
    }

    Outbox(int token, Peer peer, Counters counters) {
        quietMs = QUIET_MS + peer.line().allowanceMs();
        hello = new HostMessage.Hello(HostMessage.PROTOCOL, token);
        pictures = new PictureSender(peer, counters);
    }

    synchronized void open() {
        enter(Phase.OPEN);
    }

    /** From now on, says only goodbye. */
    synchronized void leave() {
        enter(Phase.LEAVING);
    }

    synchronized void close() {
        enter(Phase.CLOSED);
    }

    private synchronized void enter(Phase next) {
        if (next.compareTo(phase) > 0) {
            phase = next;
            beatAtMs = nowMs();
            heardAtMs = beatAtMs;
            notifyAll();
        }
    }

    /** Replaces a message of the same kind that has not gone out, so a stalled port makes nothing pile up. */
    synchronized void post(HostMessage message) {
        waiting.removeIf(message.getClass()::isInstance);
        waiting.add(message);
        notifyAll();
    }

    synchronized void show(byte[] chain) {
        pictures.show(chain);
        notifyAll();
    }

    synchronized void heard(BoardMessage message) {
        boolean wasQuiet = isQuiet();
        long picturesDueAtMs = pictures.dueAtMs();
        heardAtMs = nowMs();
        if (message instanceof Got got) {
            pictures.receive(got);
        } else if (message instanceof Status status && !status.lit()) {
            pictures.boardIsUnlit();
        }
        if (wasQuiet || pictures.dueAtMs() < picturesDueAtMs) {
            notifyAll();
        }
    }

    synchronized Optional<Boolean> lightsWork() {
        return pictures.working();
    }

    synchronized boolean isPicturePending() {
        return pictures.dueAtMs() != Long.MAX_VALUE;
    }

    synchronized boolean isQuiet() {
        return isQuiet(nowMs());
    }

    /** Waits until there is something to say. Empty once closed. */
    synchronized List<HostMessage> take() throws InterruptedException {
        while (phase != Phase.CLOSED) {
            long now = nowMs();
            boolean sendsPictures = phase == Phase.OPEN && !isQuiet(now);
            List<HostMessage> due = new ArrayList<>(waiting);
            waiting.clear();
            if (sendsPictures) {
                pictures.addDue(due, now);
            }
            if (now >= beatAtMs) {
                due.add(beat(now));
            }
            if (!due.isEmpty()) {
                return due;
            }
            wait((sendsPictures ? Math.min(beatAtMs, pictures.dueAtMs()) : beatAtMs) - now);
        }
        return List.of();
    }

    private HostMessage beat(long now) {
        if (phase == Phase.OPEN) {
            beatAtMs = now + (isQuiet(now) ? QUIET_PING_EVERY_MS : PING_EVERY_MS);
            return new HostMessage.Ping(Requests.NO_TAG);
        }
        beatAtMs = now + HELLO_EVERY_MS;
        return phase == Phase.GREETING ? hello : new HostMessage.Bye();
    }

    private boolean isQuiet(long now) {
        return now - heardAtMs > quietMs;
    }

    private static long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
