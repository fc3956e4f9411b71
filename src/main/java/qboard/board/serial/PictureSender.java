package qboard.board.serial;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import qboard.board.serial.BoardMessage.Got;

/**
 * Gets the latest picture to the board. One that is under way is finished first: were it dropped for the next, an
 * animation on a bad line would never be seen at all.
 */
final class PictureSender {
    static final int MAX_LIGHTS = 256;

    private static final int PART_BYTES = 3 * 16;
    private static final int SLACK_MS = 25;
    /** A strip takes 37 µs a light. */
    private static final int STRIP_BYTES_PER_MS = 80;

    /** Enough for a line that loses half its frames. Later tries are further and further apart. */
    static final int QUICK_TRIES = 20;
    /** Two seconds' worth on the usual line. Tries are counted, since none is made while either end is frozen. */
    private static final int TRIES_UNTIL_DEAD = QUICK_TRIES + 5;

    private static final int SLOWEST_RETRY_MS = 1000;

    private final Peer peer;
    private final Counters counters;
    private byte[] latest = new byte[0];
    private boolean latestIsNew;
    private byte[] underWay = new byte[0];
    private int picture;
    private int missingParts;
    private int tries;
    private long retryAtMs;
    private long nextPictureAtMs = Long.MIN_VALUE;
    private Optional<Boolean> working = Optional.empty();

    PictureSender(Peer peer, Counters counters) {
        this.peer = peer;
        this.counters = counters;
    }

    void show(byte[] chain) {
        latest = chain;
        latestIsNew = chain.length > 0;
    }

    void receive(Got got) {
        if (got.picture() == picture && missingParts != 0) {
            missingParts = allParts() & ~got.parts();
            if (missingParts == 0) {
                working = Optional.of(true);
            }
        }
    }

    /** The board shows no picture of ours, as after it thought the host gone. */
    void boardIsUnlit() {
        if (missingParts == 0) {
            show(latest);
        }
    }

    /** Whether the board takes pictures; empty until it has taken one, or let one go unanswered. */
    Optional<Boolean> working() {
        return working;
    }

    long dueAtMs() {
        if (missingParts != 0) {
            return retryAtMs;
        }
        return latestIsNew && peer.fittings().hasLights() ? nextPictureAtMs : Long.MAX_VALUE;
    }

    void addDue(List<HostMessage> due, long nowMs) {
        if (nowMs < dueAtMs()) {
            return;
        }
        if (missingParts != 0) {
            counters.count(LinkCounter.RETRIES);
        } else {
            underWay = latest;
            latestIsNew = false;
            picture = (picture + 1) & 0xFF;
            missingParts = allParts();
            tries = 0;
            nextPictureAtMs = nowMs + peer.fittings().lamps().frameMs();
        }
        tries = Math.min(tries + 1, TRIES_UNTIL_DEAD);
        if (tries == TRIES_UNTIL_DEAD) {
            working = Optional.of(false);
        }
        for (int part = 0, start = 0; start < underWay.length; part++, start += PART_BYTES) {
            if ((missingParts >> part & 1) != 0) {
                String colours =
                        HexFormat.of().formatHex(underWay, start, Math.min(start + PART_BYTES, underWay.length));
                due.add(new HostMessage.Lights(picture, underWay.length / 3, part, colours));
            }
        }
        Line line = peer.line();
        int roundTripMs =
                SLACK_MS + line.delayMs() + line.pictureMs(underWay.length) + underWay.length / STRIP_BYTES_PER_MS;
        retryAtMs = nowMs
                + Math.min(SLOWEST_RETRY_MS + line.allowanceMs(), roundTripMs << Math.max(0, tries - QUICK_TRIES));
    }

    private int allParts() {
        return (1 << ((underWay.length + PART_BYTES - 1) / PART_BYTES)) - 1;
    }
}
