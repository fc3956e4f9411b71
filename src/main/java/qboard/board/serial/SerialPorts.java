package qboard.board.serial;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import qboard.board.DeviceException;
import qboard.board.Transport;

/** The computer's serial ports. */
public final class SerialPorts {

    private static final int BAUD = 500_000;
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
                .map(port -> new Candidate(port.getSystemPortPath(), port.getPortDescription()))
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

    private static Stream<SerialPort> usb(SerialPort[] ports) {
        return Arrays.stream(ports)
                .filter(port -> port.getVendorID() > 0)
                // macOS lists each port twice, and this name waits for a carrier.
                .filter(port -> !port.getSystemPortName().startsWith("tty."))
                .sorted(Comparator.comparing(SerialPort::getSystemPortPath));
    }

    private static boolean hasNanoBridge(SerialPort port) {
        return NANO_BRIDGES.contains(port.getVendorID() << 16 | port.getProductID());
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
