package qboard.board.pi;

import com.pi4j.library.gpiod.internal.GpioDContext;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.sun.jna.LastErrorException;
import com.sun.jna.Memory;
import com.sun.jna.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import qboard.board.DeviceFile;
import qboard.text.InputException;
import qboard.text.Words;

/** The chip behind the Pi's header. Pi4J opens it, but would not say why it or one of its lines is out of reach. */
final class GpioChip {
    /** What the lines that we hold are called in {@code gpioinfo}, before their number. */
    static final String CONSUMER = "qboard-";

    private static final String NO_PI = "run qboard on a Raspberry Pi, or use --board serial or --board virtual";
    private static final int GPIO_GET_CHIPINFO_IOCTL = 0x8044b401;
    private static final int CHIPINFO_BYTES = 68;
    private static final int LABEL = 32;

    private GpioChip() {}

    static void open() {
        // Pi4J opens every chip, and takes the first with such a label.
        List<String> labels = Platform.isARM() ? files().map(GpioChip::label).toList() : List.of();
        if (labels.stream().noneMatch(label -> label.contains("pinctrl"))) {
            throw new InputException("this computer has no GPIO chip like a Raspberry Pi's", NO_PI);
        }
        AnyModel.admit();
        // The providers would do this themselves, and swallow the reason if it failed.
        GpioDContext.getInstance().initialize();
    }

    static GpioLine freeLine(int gpio) {
        GpioLine line = GpioDContext.getInstance().getOrOpenLine(gpio);
        if (!line.isUsed()) {
            return line;
        }
        String holder = Objects.requireNonNullElse(line.getConsumer(), "");
        if (holder.startsWith(CONSUMER)) {
            throw new PinTaken(gpio);
        }
        throw new InputException(
                "GPIO " + gpio + " is held by " + (holder.isEmpty() ? "a driver" : Words.quoted(holder)),
                "stop that program, or take its overlay out of /boot/firmware/config.txt and reboot,"
                        + " or choose another pin under [pi]");
    }

    private static Stream<Path> files() {
        String[] names = new File("/dev").list((folder, name) -> name.startsWith("gpiochip"));
        return names == null ? Stream.empty() : Stream.of(names).sorted().map(name -> Path.of("/dev", name));
    }

    private static String label(Path chip) {
        try (DeviceFile file = DeviceFile.open(chip, "gpio", NO_PI);
                Memory info = new Memory(CHIPINFO_BYTES)) {
            file.ioctl(GPIO_GET_CHIPINFO_IOCTL, info);
            return info.getString(LABEL);
        } catch (LastErrorException notAChip) {
            return "";
        }
    }
}
