package qboard.board.bought;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qboard.board.DeviceException;
import qboard.board.DeviceFile;
import qboard.board.Transport;
import qboard.text.InputException;

/**
 * Chessnut's boards among Linux's raw HID devices. Each read and each write is one report.
 *
 * @param sysfs the folder in which the kernel describes them
 */
record Hidraw(Path sysfs) implements Transport.Opener {
    static final Hidraw SYSTEM = new Hidraw(Path.of("/sys/class/hidraw"));

    /** On USB, the maker's vendor id and the products that its own library takes. */
    private static final Pattern ID = Pattern.compile("(?m)^HID_ID=0003:00002D80:00008[0-6]");

    /** The usage page FF00 in a report descriptor. Some of the boards are keyboards as well. */
    private static final String MAKERS_PAGE = "\u0006\u0000\u00FF";

    private static final int FILE_TYPE = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;
    private static final String SEARCH = "write just 'chessnut' to search for the board";

    List<String> found() {
        String[] names = sysfs.toFile().list();
        return Stream.of(names == null ? new String[0] : names)
                .filter(this::isBoard)
                .sorted()
                .map(name -> "/dev/" + name)
                .toList();
    }

    private boolean isBoard(String name) {
        Path device = sysfs.resolve(name).resolve("device");
        try {
            return ID.matcher(Files.readString(device.resolve("uevent"), ISO_8859_1))
                            .find()
                    && Files.readString(device.resolve("report_descriptor"), ISO_8859_1)
                            .contains(MAKERS_PAGE);
        } catch (IOException unplugged) {
            return false;
        }
    }

    @Override
    public Transport open(String address) throws IOException {
        if (!Platform.isLinux()) {
            throw new DeviceException("a Chessnut board is read through hidraw", "run qboard on Linux");
        }
        Path path = Path.of(address);
        if (Files.exists(path)) {
            refuseStranger(path.toRealPath());
        }
        DeviceFile file;
        try {
            file = DeviceFile.open(path, "dialout", "plug the board in, or " + SEARCH);
        } catch (InputException refusal) {
            throw new DeviceException(refusal.problem(), refusal.remedy(), refusal);
        }
        if (!file.lock()) {
            file.close();
            throw new DeviceException.Held(
                    "another program is using it", "stop that program (it may be qboard itself)");
        }
        return new Reports(file);
    }

    /** The numbers change as things are plugged in, and a command must not go to a keyboard or into a file. */
    private void refuseStranger(Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        if (((Integer) Files.getAttribute(path, "unix:mode") & FILE_TYPE) != CHARACTER_DEVICE
                || (Files.exists(sysfs.resolve(name)) && !isBoard(name))) {
            throw new DeviceException("it is not a Chessnut board", SEARCH);
        }
    }

    private record Reports(DeviceFile file) implements Transport {
        @Override
        public int read(byte[] buffer) throws IOException {
            int count = file.read(buffer, READ_TIMEOUT_MS);
            if (count < 0) {
                throw new DeviceException("the board was unplugged", "plug it in again");
            }
            return count;
        }

        @Override
        public void write(byte[] report) {
            file.write(report);
        }

        @Override
        public void close() {
            file.close();
        }
    }
}
