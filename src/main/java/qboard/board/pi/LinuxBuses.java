package qboard.board.pi;

import com.pi4j.boardinfo.util.BoardInfoHelper;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.io.spi.SpiProvider;
import com.pi4j.library.gpiod.internal.GpioDContext;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProviderImpl;
import com.pi4j.plugin.linuxfs.provider.spi.LinuxFsSpiProviderImpl;
import java.nio.file.Files;
import java.nio.file.Path;
import qboard.text.InputException;

/** The providers that need no root. Their device files are checked first, since Pi4J only logs a failure to start. */
final class LinuxBuses implements Buses {
    @Override
    public DigitalInputProvider inputs() {
        requireGpio();
        return new PolledInputs();
    }

    @Override
    public DigitalOutputProvider outputs() {
        requireGpio();
        return new OpenDrainOutputs();
    }

    @Override
    public I2CProvider i2c(int bus) {
        require(
                "/dev/i2c-" + bus,
                "i2c",
                "enable I2C with 'sudo raspi-config nonint do_i2c 0', and check [pi] i2c-bus");
        return new LinuxFsI2CProviderImpl();
    }

    @Override
    public SpiProvider spi(int bus) {
        require(
                "/dev/spidev" + bus + ".0",
                "spi",
                "enable SPI with 'sudo raspi-config nonint do_spi 0', and check [pi] spi-bus");
        return new LinuxFsSpiProviderImpl();
    }

    private static void requireGpio() {
        String remedy = "run qboard on a Raspberry Pi, or use --board serial or --board virtual";
        require("/dev/gpiochip0", "gpio", remedy);
        if (!BoardInfoHelper.runningOnRaspberryPi()) {
            throw new InputException("Pi4J does not know this model of computer", remedy);
        }
        // The providers would do this themselves, and swallow the reason if it failed.
        GpioDContext.getInstance().initialize();
    }

    private static void require(String device, String group, String remedyIfAbsent) {
        Path file = Path.of(device);
        if (!Files.exists(file)) {
            throw new InputException(device + " does not exist", remedyIfAbsent);
        }
        if (!Files.isReadable(file) || !Files.isWritable(file)) {
            throw new InputException(
                    "not allowed to use " + device,
                    "run 'sudo adduser " + System.getProperty("user.name") + " " + group + "', then log in again");
        }
    }
}
