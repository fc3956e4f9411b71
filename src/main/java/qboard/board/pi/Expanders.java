package qboard.board.pi;

import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import com.pi4j.library.linuxfs.LinuxFile.LinuxFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import qboard.board.pi.PiSettings.ExpanderPin;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/** Reads one reed on each input of four or five MCP23017s. */
final class Expanders {
    private static final int ALL_PINS = 0xFFFF;
    private static final int WITHOUT_PIN_7 = 0x7F7F;
    private static final int EAGAIN = 11;
    private static final int EBUSY = 16;
    private static final int ETIMEDOUT = 110;

    private final PiSettings settings;
    private final boolean ours;
    private final Set<Integer> passedOver;
    private final List<Mcp23017> chips;
    private final List<ExpanderPin> pins;

    Expanders(Context pi4j, PiSettings settings, boolean ours, Set<Integer> passedOver) {
        this.passedOver = passedOver;
        this.settings = settings;
        this.ours = ours;
        int inputs = settings.addresses().size() == 4 ? ALL_PINS : WITHOUT_PIN_7;
        chips = settings.addresses().stream()
                .map(address -> new Mcp23017(connect(pi4j, settings.i2cBus(), address), inputs))
                .toList();
        pins = IntStream.range(0, Squares.COUNT).mapToObj(settings::expanderPin).toList();
    }

    static List<Integer> answering(Buses buses, PiSettings settings, boolean ours) {
        Context pi4j = Buses.context(buses.i2c(settings.i2cBus()));
        try {
            return IntStream.rangeClosed(PiSettings.FIRST_ADDRESS, PiSettings.LAST_ADDRESS)
                    .filter(address -> answers(pi4j, settings, ours, address))
                    .boxed()
                    .toList();
        } finally {
            pi4j.shutdown();
        }
    }

    long scan() {
        int[] low = new int[chips.size()];
        List<String> failed = new ArrayList<>();
        for (int chip = 0; chip < low.length; chip++) {
            int address = settings.addresses().get(chip);
            try {
                low[chip] = passedOver.contains(address) ? 0 : chips.get(chip).lowPins();
            } catch (Pi4JException e) {
                ruleOutOtherCauses(e, settings, ours, address);
                failed.add(name(settings, ours, address));
            }
        }
        if (!failed.isEmpty()) {
            throw new InputException(
                    "no sound answer on I2C bus " + settings.i2cBus() + " from expander " + Words.list(failed, "and"),
                    "check power, RESET, SDA, SCL and the address pins");
        }
        long closed = 0;
        for (int sensor = 0; sensor < Squares.COUNT; sensor++) {
            ExpanderPin pin = pins.get(sensor);
            closed |= (long) (low[pin.chip()] >> pin.bit() & 1) << sensor;
        }
        return closed;
    }

    private static boolean answers(Context pi4j, PiSettings settings, boolean ours, int address) {
        I2C chip = connect(pi4j, settings.i2cBus(), address);
        try {
            Mcp23017.probe(chip);
            return true;
        } catch (Pi4JException e) {
            ruleOutOtherCauses(e, settings, ours, address);
            return false;
        }
    }

    /** Throws if the errno shows that the chip is not to blame. One that is silent gives EREMOTEIO. */
    private static void ruleOutOtherCauses(Pi4JException failure, PiSettings settings, boolean ours, int address) {
        int errno = Faults.cause(failure, LinuxFileException.class)
                .map(LinuxFileException::getCode)
                .orElse(0);
        if (errno == EBUSY && settings.addresses().contains(address)) {
            throw new InputException(
                    "a driver of the kernel holds expander " + name(settings, ours, address),
                    "take its overlay, such as dtoverlay=mcp23017, out of /boot/firmware/config.txt, and reboot",
                    failure);
        }
        // The second is a Pi 5 that takes a low SDA for another master.
        if (errno == ETIMEDOUT || errno == EAGAIN) {
            throw new InputException(
                    "I2C bus " + settings.i2cBus() + " is held low",
                    "look for a short from SDA or SCL to ground or to each other, and for an expander without power",
                    failure);
        }
    }

    private static String name(PiSettings settings, boolean ours, int address) {
        String part = new ExpanderPin(settings.addresses().indexOf(address), address, 0).part();
        return (ours ? part + " at " : "") + "0x" + Integer.toHexString(address);
    }

    private static I2C connect(Context pi4j, int bus, int address) {
        return pi4j.i2c()
                .create(I2C.newConfigBuilder(pi4j)
                        .id("expander-" + address)
                        .bus(bus)
                        .device(address)
                        .build());
    }
}
