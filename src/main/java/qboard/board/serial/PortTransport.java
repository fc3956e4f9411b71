package qboard.board.serial;

import com.fazecast.jSerialComm.SerialPort;
import java.io.IOException;
import qboard.board.DeviceException;
import qboard.board.Transport;

/** An open serial port. */
record PortTransport(SerialPort port) implements Transport {
    @Override
    public int read(byte[] buffer) throws IOException {
        int count = port.readBytes(buffer, buffer.length);
        if (count < 0) {
            throw new DeviceException("the board was unplugged", "plug it in again");
        }
        return count;
    }

    @Override
    public void write(byte[] bytes) {
        port.writeBytes(bytes, bytes.length);
    }

    @Override
    public void close() {
        port.closePort();
    }
}
