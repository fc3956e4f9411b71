package qboard.board;

import com.sun.jna.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import qboard.text.InputException;
import qboard.threads.Threads;

/** The host's hardware generator, read through its device file. */
public final class HostNoise implements NoiseSource {
    public static final Path DEFAULT_DEVICE = Path.of("/dev/hwrng");

    /** The kernel and the generator each queue bytes made earlier, which must not count as fresh. */
    private static final int STALE_BYTES = 256;

    private static final String ANOTHER_SOURCE =
            "name a hardware generator in [coin] host, or choose another [coin] source";

    private static final Map<Path, Optional<NoiseSource>> TRIED = new ConcurrentHashMap<>();

    private final Path device;
    private final Duration patience;
    private @Nullable FutureTask<byte[]> lastRead;

    public HostNoise(Path device) {
        this(device, Duration.ofSeconds(2));
    }

    HostNoise(Path device, Duration patience) {
        this.device = device;
        this.patience = patience;
    }

    /**
     * For a board with no source of its own. Empty, with the reason in the log, if the generator gave no bits when it was
     * first asked for. The answer stands, so that a board which is opened again cannot change the coin.
     */
    public static Optional<NoiseSource> ifUsable(Path device) {
        return TRIED.computeIfAbsent(device, HostNoise::tried);
    }

    private static Optional<NoiseSource> tried(Path device) {
        HostNoise noise = new HostNoise(device);
        try {
            noise.draw(1);
            return Optional.of(noise);
        } catch (IOException e) {
            LoggerFactory.getLogger(HostNoise.class)
                    .info(
                            "The coin is the operating system's generator. {}",
                            DeviceException.of(e).problem());
            return Optional.empty();
        }
    }

    @Override
    public Kind kind() {
        return Kind.FULL_ENTROPY;
    }

    @Override
    public String name() {
        return "hwrng";
    }

    @Override
    public synchronized byte[] draw(int byteCount) throws IOException {
        // A blocked read cannot be called off, so at most one is ever left waiting.
        if (lastRead != null && !lastRead.isDone()) {
            throw silent();
        }
        FutureTask<byte[]> read = new FutureTask<>(() -> read(byteCount));
        lastRead = read;
        Threads.daemon("host-noise", read).start();
        try {
            return read.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw silent();
        } catch (ExecutionException e) {
            throw failure(explain(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(device + ": the read was interrupted", e);
        }
    }

    private byte[] read(int byteCount) throws IOException {
        byte[] bytes = new byte[STALE_BYTES + byteCount];
        try (InputStream in = Files.newInputStream(device)) {
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                throw new IOException("it ran dry");
            }
        }
        return Arrays.copyOfRange(bytes, STALE_BYTES, bytes.length);
    }

    private IOException silent() {
        return failure(new InputException(
                device + ": gave no bits within " + patience.toMillis() + " ms",
                "check that /sys/class/misc/hw_random/rng_current names a generator"));
    }

    private static DeviceException failure(InputException fault) {
        return new DeviceException(fault.problem(), fault.remedy(), fault);
    }

    private InputException explain(@Nullable Throwable cause) {
        if (cause == null || cause instanceof NoSuchFileException) {
            return new InputException(device + ": no such device", ANOTHER_SOURCE);
        }
        // Java tells the other refusals apart only in the user's language, so ask the kernel again.
        if (cause instanceof FileSystemException && Platform.isLinux()) {
            try {
                DeviceFile.open(device, false, "gpio", ANOTHER_SOURCE).close();
            } catch (InputException refusal) {
                return refusal;
            }
        }
        return new InputException(device + ": " + cause.getMessage(), ANOTHER_SOURCE, cause);
    }
}
