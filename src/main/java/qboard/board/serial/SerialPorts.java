package qboard.board.serial;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import qboard.board.Denials;
import qboard.board.DeviceException;
import qboard.board.Transport;
import qboard.text.InputException;

/** The computer's serial ports. */
public final class SerialPorts {

    static final int BAUD = 500_000;

    private static final int EPERM = 1;
    private static final int ENOENT = 2;
    private static final int EIO = 5;
    private static final int ENXIO = 6;
    private static final int EAGAIN = 11;
    private static final int EACCES = 13;
    private static final int EBUSY = 16;
    private static final int ENODEV = 19;
    private static final int EISDIR = 21;
    private static final int ENOTTY = 25;
    private static final int EAGAIN_ON_MACOS = 35;

    /** USB vendor and product of the bridges on Nanos and Unos. A Mega, as in many 3D printers, has another. */
    private static final Set<Integer> NANO_BRIDGES = Set.of(
            0x0403_6001, // FT232R
            0x0403_6015, // FT231X
            0x1A86_7523, // CH340
            0x1A86_7522, // CH340K
            0x1A86_5523, // CH341
            0x1A86_55D3, // CH343
            0x1A86_55D4, // CH9102
            0x10C4_EA60, // CP210x
            0x2341_0001, // Uno
            0x2341_0043, // Uno R3
            0x2341_0243, // Uno R3
            0x2A03_0043); // Uno R3

    private SerialPorts() {}

    /** A port that a board may be on. */
    public record Candidate(String path, String description) {}

    /** The USB serial ports, the likeliest first. Listing them opens none. */
    public static List<Candidate> candidates() {
        return usb(SerialPort.getCommPorts())
                .sorted(Comparator.comparing(port -> !hasNanoBridge(port)))
                .map(SerialPorts::candidate)
                .toList();
    }

    /** The paths that are tried when no port is named. Opening any other would reset a stranger for nothing. */
    public static List<String> searched() {
        return searched(SerialPort.getCommPorts());
    }

    static List<String> searched(SerialPort... ports) {
        return usb(ports)
                .filter(SerialPorts::hasNanoBridge)
                .map(SerialPort::getSystemPortPath)
                .toList();
    }

    /** The ports of one USB vendor and product, as in 0x0403_6001. */
    public static List<Candidate> withId(int id) {
        return usb(SerialPort.getCommPorts())
                .filter(port -> id(port) == id)
                .map(SerialPorts::candidate)
                .toList();
    }

    private static Candidate candidate(SerialPort port) {
        return new Candidate(port.getSystemPortPath(), port.getPortDescription());
    }

    private static int id(SerialPort port) {
        return port.getVendorID() << 16 | port.getProductID();
    }

    private static Stream<SerialPort> usb(SerialPort[] ports) {
        return Arrays.stream(ports)
                .filter(port -> port.getVendorID() > 0)
                // macOS lists each port twice, and this name waits for a carrier.
                .filter(port -> !port.getSystemPortName().startsWith("tty."))
                .sorted(Comparator.comparing(SerialPort::getSystemPortPath));
    }

    private static boolean hasNanoBridge(SerialPort port) {
        return NANO_BRIDGES.contains(id(port));
    }

    /** Opens and closes the port. The exception says why it cannot be had, and what to do. */
    public static void checkFree(String path) throws IOException {
        open(path).close();
    }

    public static Transport open(String path) throws IOException {
        return open(find(path), BAUD);
    }

    /** Opens ports at this rate, with eight bits and no parity. */
    public static Transport.Opener opener(int baud) {
        return opener(baud, true);
    }

    /** The same, for a board that wants the DTR line high or low. */
    public static Transport.Opener opener(int baud, boolean dtr) {
        return new Transport.Opener() {
            @Override
            public Transport open(String path) throws IOException {
                SerialPort port = find(path);
                if (!dtr) {
                    port.clearDTR();
                }
                return SerialPorts.open(port, baud);
            }

            @Override
            public void beforeExit(Runnable farewell) {
                SerialPort.addShutdownHook(new Thread(farewell, "serial-close"));
            }
        };
    }

    private static Transport open(SerialPort port, int baud) throws IOException {
        port.setComPortParameters(baud, 8, SerialPort.ONE_STOP_BIT, SerialPort.NO_PARITY);
        port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, Transport.READ_TIMEOUT_MS, 0);
        if (!port.openPort(0)) {
            throw explain(port.getLastErrorCode(), Path.of(port.getSystemPortPath()));
        }
        return new PortTransport(port);
    }

    /** Why a port that may well be there is denied. It is not opened, since that would reset a Nano. */
    public static Optional<DeviceException> refusal(Path port) {
        try {
            port.getFileSystem().provider().checkAccess(port, AccessMode.READ, AccessMode.WRITE);
            return Optional.empty();
        } catch (AccessDeniedException denied) {
            return Optional.of(explain(EACCES, port));
        } catch (IOException other) {
            // Java hides the errno. A device policy lets the file be seen, though Files.exists would deny that too.
            return port.toFile().exists() ? Optional.of(explain(EPERM, port)) : Optional.empty();
        }
    }

    private static SerialPort find(String path) throws IOException {
        // Given a path that it cannot see, the library would try its last part under /dev.
        if (path.contains("/") && !new File(path).exists()) {
            throw refusal(Path.of(path)).orElseGet(SerialPorts::absent);
        }
        try {
            return SerialPort.getCommPort(path.contains("/") ? new File(path).getAbsolutePath() : path);
        } catch (SerialPortInvalidPortException invalid) {
            throw absent();
        }
    }

    static DeviceException explain(int errno, Path port) {
        return switch (errno) {
            case ENOENT -> absent();
            case EPERM -> denied(Denials.byPolicy(real(port), true));
            case EACCES -> denied(Denials.byOwnership(real(port), true, "dialout"));
            case EAGAIN, EBUSY, EAGAIN_ON_MACOS ->
                new DeviceException.Held("another program is using it", "stop that program (it may be qboard itself)");
            case EISDIR, ENOTTY ->
                new DeviceException("it is not a serial port", "name the board's port, such as /dev/ttyUSB0");
            case EIO, ENXIO, ENODEV ->
                new DeviceException(
                        "no working device is behind it",
                        "check that this is the board's port, and plug the board in again with another cable");
            default ->
                new DeviceException(
                        "it cannot be opened (system error " + errno + ")", "unplug the board and plug it in again");
        };
    }

    private static DeviceException absent() {
        return new DeviceException("there is no such port", "plug the board in, or name another port");
    }

    private static DeviceException denied(InputException why) {
        return new DeviceException(why.problem(), why.remedy(), why);
    }

    /** A rule for udev takes the kernel's name, not that of a link under /dev/serial. */
    private static Path real(Path port) {
        try {
            return port.toFile().getCanonicalFile().toPath();
        } catch (IOException unresolved) {
            return port;
        }
    }
}
