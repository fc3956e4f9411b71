package qboard.board.pi;

import com.sun.jna.LastErrorException;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.file.Path;
import qboard.board.DeviceFile;
import qboard.text.InputException;

/** SPI through the kernel's spidev. Pi4J's own binding cannot work on 32 bits, and keeps the errno to itself. */
final class Spidev implements SpiPort {
    private static final int SPI_IOC_WR_MODE = 0x40016b01;
    private static final int SPI_IOC_MESSAGE_1 = 0x40206b00;
    private static final int EMSGSIZE = 90;

    /** A spi_ioc_transfer, which is laid out alike on 32 and 64 bits. */
    private static final int TRANSFER_BYTES = 32;

    private static final int TX_BUF = 0;
    private static final int LEN = 16;
    private static final int SPEED_HZ = 20;
    private static final int BITS_PER_WORD = 26;

    private final int bus;
    private final DeviceFile file;

    Spidev(int bus) {
        this.bus = bus;
        file = DeviceFile.open(
                Path.of("/dev/spidev" + bus + ".0"),
                "spi",
                "enable SPI with 'sudo raspi-config nonint do_spi 0', and check [pi] spi-bus");
        try (Memory mode = new Memory(1)) {
            mode.setByte(0, (byte) 0);
            file.ioctl(SPI_IOC_WR_MODE, mode);
        } catch (LastErrorException e) {
            file.close();
            throw failed(e);
        }
    }

    @Override
    public void send(byte[] signal, int hertz) {
        try (Memory transfer = new Memory(TRANSFER_BYTES + signal.length)) {
            transfer.clear(TRANSFER_BYTES);
            transfer.write(TRANSFER_BYTES, signal, 0, signal.length);
            transfer.setLong(TX_BUF, address(transfer) + TRANSFER_BYTES);
            transfer.setInt(LEN, signal.length);
            transfer.setInt(SPEED_HZ, hertz);
            transfer.setByte(BITS_PER_WORD, (byte) Byte.SIZE);
            file.ioctl(SPI_IOC_MESSAGE_1, transfer);
        } catch (LastErrorException e) {
            throw e.getErrorCode() == EMSGSIZE
                    ? new InputException(
                            "the kernel's buffer for SPI is too small for the lights",
                            "set spidev.bufsiz=4096 in /boot/firmware/cmdline.txt, and reboot",
                            e)
                    : failed(e);
        }
    }

    @Override
    public void close() {
        file.close();
    }

    /** The upper half of a 32-bit address must be zero for a 64-bit kernel. */
    private static long address(Pointer memory) {
        long address = Pointer.nativeValue(memory);
        return Native.POINTER_SIZE == Integer.BYTES ? address & 0xFFFFFFFFL : address;
    }

    /** A strip never answers, so the Pi cannot notice a fault in its wiring. */
    private InputException failed(LastErrorException failure) {
        return new InputException(
                "the driver of SPI bus " + bus + " refused a transfer (" + DeviceFile.reason(failure) + ")",
                "the wiring is not the cause, so read 'sudo dmesg', take other SPI overlays out of"
                        + " /boot/firmware/config.txt, and reboot",
                failure);
    }
}
