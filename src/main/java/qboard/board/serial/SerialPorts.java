package qboard.board.serial;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import qboard.board.DeviceException;
import qboard.board.Transport;

/** The computer's serial ports. */
public final class SerialPorts {

    private static final int BAUD = 500_000;
    /** The makers of the bridges found on Nanos: Arduino (twice), FTDI, WCH and Silicon Labs. */
    private static final Set<Integer> NANO_VENDORS = Set.of(0x2341, 0x2A03, 0x0403, 0x1A86, 0x10C4);

    private SerialPorts() {}

    /** A port that a board may be on. */
    public record Candidate(String path, String description) {}

    /** The USB serial ports, the likeliest first. Listing them opens none. */
    public static List<Candidate> candidates() {
        return Arrays.stream(SerialPort.getCommPorts())
                .filter(port -> port.getVendorID() > 0)
                // macOS lists each port twice, and this name waits for a carrier.
                .filter(port -> !port.getSystemPortName().startsWith("tty."))
                .sorted(Comparator.comparing((SerialPort port) -> !NANO_VENDORS.contains(port.getVendorID()))
                        .thenComparing(SerialPort::getSystemPortPath))
                .map(port -> new Candidate(port.getSystemPortPath(), port.getPortDescription()))
                .toList();
    }

    /** The paths that are tried when no port is named. */
    public static List<String> searched() {
        return candidates().stream().map(Candidate::path).toList();
    }

    /** Opens and closes the port. The exception says why it cannot be had, and what to do. */
    public static void checkFree(String path) throws IOException {
        open(path).close();
    }

    public static Transport open(String path) throws IOException {
        SerialPort port = find(path);
        port.setComPortParameters(BAUD, 8, SerialPort.ONE_STOP_BIT, SerialPort.NO_PARITY);
        port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, Transport.READ_TIMEOUT_MS, 0);
        if (!port.openPort(0)) {
            throw explain(port.getLastErrorCode());
        }
        return new PortTransport(port);
    }

    private static SerialPort find(String path) throws IOException {
        // Given a path that is not there, the library would try its last part under /dev.
        if (path.contains("/") && !new File(path).exists()) {
            throw absent();
        }
        try {
            return SerialPort.getCommPort(path.contains("/") ? new File(path).getAbsolutePath() : path);
        } catch (SerialPortInvalidPortException invalid) {
            throw absent();
        }
    }

    private static DeviceException absent() {
        return new DeviceException("there is no such port", "plug the board in, or name another port");
    }

    static DeviceException explain(int errno) {
        return switch (errno) {
            case 1, 13 ->
                new DeviceException(
                        "permission to open it is denied", "add this user to the group `dialout` and log in again");
            case 11, 16, 35 ->
                new DeviceException.Held("another program is using it", "stop that program (it may be qboard itself)");
            case 21, 25 ->
                new DeviceException("it is not a serial port", "name the board's port, such as /dev/ttyUSB0");
            default ->
                new DeviceException(
                        "it cannot be opened (system error " + errno + ")", "unplug the board and plug it in again");
        };
    }
}
