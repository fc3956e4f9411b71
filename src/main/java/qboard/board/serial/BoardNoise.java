package qboard.board.serial;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import qboard.board.DeviceException;
import qboard.board.HostNoise;
import qboard.board.NoiseSource;
import qboard.board.SystemNoise;
import qboard.board.serial.BoardMessage.Noise;

/**
 * The source that the board has declared, or the host's if it has declared that it has none. The board makes bits
 * only when asked, so every one is made after the call began.
 */
final class BoardNoise implements NoiseSource {
    private static final long SHORTEST_WAIT_MS = 50;
    private static final long LONGEST_WAIT_MS = 800;
    private static final int LONG_WAITS = 3;

    private final SerialDevice device;
    private final Peer peer;
    private final Path hostNoise;
    private long usualWaitMs;

    BoardNoise(SerialDevice device, Peer peer, Path hostNoise) {
        this.device = device;
        this.peer = peer;
        this.hostNoise = hostNoise;
        usualWaitMs = SHORTEST_WAIT_MS + peer.line().allowanceMs();
    }

    @Override
    public Kind kind() {
        return peer.noise().orElseGet(() -> spare().kind());
    }

    @Override
    public String name() {
        return peer.noise()
                .map(kind -> kind == Kind.MULTIPLIER ? "multiplier" : "chip")
                .orElseGet(() -> spare().name());
    }

    @Override
    public boolean inSchematics() {
        return kind() == Kind.MULTIPLIER && peer.fittings().ours();
    }

    /** The board works on one draw at a time. */
    @Override
    public synchronized byte[] draw(int byteCount) throws IOException {
        if (peer.noise().isEmpty()) {
            return spare().draw(byteCount);
        }
        Requests requests = device.requests();
        byte[] drawn = new byte[byteCount];
        for (int start = 0; start < byteCount; start += BoardMessage.NOISE_BYTES) {
            Noise noise = drawBlock(requests);
            byte[] block = HexFormat.of().parseHex(noise.bits());
            System.arraycopy(block, 0, drawn, start, Math.min(block.length, byteCount - start));
        }
        return drawn;
    }

    private NoiseSource spare() {
        return HostNoise.ifUsable(hostNoise).orElseGet(SystemNoise::new);
    }

    private Noise drawBlock(Requests requests) throws IOException {
        try {
            Requests.Answer<Noise> answer = requests.ask(HostMessage.Draw::new, Noise.class, waits());
            usualWaitMs = Math.max(
                    SHORTEST_WAIT_MS,
                    Math.min(longestWaitMs(), 2 * answer.took().toMillis()));
            return answer.message();
        } catch (DeviceException late) {
            throw requests.boardIsTalking()
                    ? new DeviceException(
                            "the board answers, but sends no noise within " + longestWaitMs() + " ms",
                            peer.mend() + ", or choose another [coin] source",
                            late)
                    : late;
        }
    }

    /**
     * Asking again soon makes up for a lost frame, but has a slow board begin afresh. So the first waits suit the last
     * answer, and the others any board.
     */
    private List<Duration> waits() {
        List<Duration> waits = new ArrayList<>(
                Collections.nCopies((int) (longestWaitMs() / usualWaitMs), Duration.ofMillis(usualWaitMs)));
        waits.addAll(Collections.nCopies(LONG_WAITS, Duration.ofMillis(longestWaitMs())));
        return waits;
    }

    private long longestWaitMs() {
        return LONGEST_WAIT_MS + peer.line().allowanceMs();
    }
}
