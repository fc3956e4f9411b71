package qboard.board.pi;

import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProviderImpl;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import qboard.board.DeviceFile;

/** The providers that need no root. Their device files are tried first, since Pi4J only logs a failure to start. */
final class LinuxBuses implements Buses {
    private @Nullable CoreClock coreClock;

    @Override
    public DigitalInputProvider inputs() {
        GpioChip.open();
        return new PolledInputs();
    }

    @Override
    public DigitalOutputProvider outputs() {
        GpioChip.open();
        return new OpenDrainOutputs();
    }

    @Override
    public I2CProvider i2c(int bus) {
        String remedy = "enable I2C with 'sudo raspi-config nonint do_i2c 0', and check [pi] i2c-bus";
        DeviceFile.open(Path.of("/dev/i2c-" + bus), "i2c", remedy).close();
        AnyModel.admit();
        return new LinuxFsI2CProviderImpl();
    }

    @Override
    public SpiPort spi(int bus) {
        return new Spidev(bus);
    }

    /** Asked once, since only a reboot changes it. */
    @Override
    public synchronized CoreClock coreClock() {
        if (coreClock == null) {
            coreClock = CoreClock.of(Path.of("/"));
        }
        return coreClock;
    }
}
