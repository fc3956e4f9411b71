package qboard.board;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import qboard.text.InputException;

/** An open device of Linux. It goes through the C library, since Java has no ioctl or poll, and hides the errno. */
public final class DeviceFile implements AutoCloseable {
    private static final int EPERM = 1;
    private static final int ENOENT = 2;
    private static final int ENXIO = 6;
    private static final int EACCES = 13;
    private static final int ENODEV = 19;
    private static final int O_RDWR = 2;
    private static final int O_NOCTTY = 0x100;
    private static final int LOCK_EX_NB = 2 | 4;
    private static final short POLLIN = 1;
    private static final int O_CLOEXEC = 0x80000;

    private final int descriptor;

    private DeviceFile(int descriptor) {
        this.descriptor = descriptor;
    }

    /**
     * Opens it to read and write.
     *
     * @param group the one that Raspberry Pi OS gives it to
     * @throws InputException if the kernel refuses
     */
    public static DeviceFile open(Path device, String group, String remedyIfAbsent) {
        return open(device, true, group, remedyIfAbsent);
    }

    static DeviceFile open(Path device, boolean write, String group, String remedyIfAbsent) {
        try {
            return new DeviceFile(Libc.open(device.toString(), O_CLOEXEC | O_NOCTTY | (write ? O_RDWR : 0)));
        } catch (LastErrorException e) {
            throw switch (e.getErrorCode()) {
                case ENOENT -> new InputException(device + " does not exist", remedyIfAbsent, e);
                case ENXIO, ENODEV -> new InputException("no driver is behind " + device, remedyIfAbsent, e);
                case EACCES -> Denials.byOwnership(device, write, group);
                case EPERM -> Denials.byPolicy(device, write);
                default ->
                    new InputException(
                            device + " cannot be opened (" + reason(e) + ")",
                            "see what the kernel says with 'sudo dmesg'",
                            e);
            };
        } catch (LinkageError e) {
            throw new InputException(
                    device + " cannot be opened, since native code does not load",
                    "name a folder with room, not mounted noexec, in JAVA_OPTS=-Djna.tmpdir=FOLDER",
                    e);
        }
    }

    /** The C library's words for the errno. */
    public static String reason(LastErrorException failure) {
        return Libc.strerror(failure.getErrorCode());
    }

    /** Throws a {@link LastErrorException} if the driver refuses. */
    public void ioctl(int request, Pointer argument) {
        // A Java long here would shift the arguments on 32 bits.
        Libc.ioctl(descriptor, new NativeLong(Integer.toUnsignedLong(request), true), argument);
    }

    /** Claims it until it is closed. False if another program has done so. */
    public boolean lock() {
        return Libc.flock(descriptor, LOCK_EX_NB) == 0;
    }

    /** Gives the count as soon as anything has come, 0 after the timeout, and -1 if the device has gone. */
    public int read(byte[] buffer, int timeoutMs) {
        byte[] pollfd = ByteBuffer.allocate(8)
                .order(ByteOrder.nativeOrder())
                .putInt(descriptor)
                .putShort(POLLIN)
                .array();
        // A signal ends the wait early, which does no harm.
        if (Libc.poll(pollfd, new NativeLong(1), timeoutMs) <= 0) {
            return 0;
        }
        int count = Libc.read(descriptor, buffer, new NativeLong(buffer.length)).intValue();
        return count > 0 ? count : -1;
    }

    /** A failure is left for the next read to notice. */
    public void write(byte[] bytes) {
        Libc.write(descriptor, bytes, new NativeLong(bytes.length));
    }

    @Override
    public void close() {
        Libc.close(descriptor);
    }

    private static final class Libc {
        static {
            Native.register(Libc.class, Platform.C_LIBRARY_NAME);
        }

        static native int open(String path, int flags) throws LastErrorException;

        static native int ioctl(int descriptor, NativeLong request, Pointer argument) throws LastErrorException;

        static native int flock(int descriptor, int operation);

        static native int poll(byte[] descriptors, NativeLong count, int timeoutMs);

        static native NativeLong read(int descriptor, byte[] buffer, NativeLong size);

        static native NativeLong write(int descriptor, byte[] bytes, NativeLong size);

        static native int close(int descriptor);

        static native String strerror(int errno);
    }
}
