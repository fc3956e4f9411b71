package qboard.config;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qboard.board.Fittings;
import qboard.board.pi.PiSettings;
import qboard.board.pi.PiSettings.Reeds;
import qboard.board.pi.PiSettings.StripChip;
import qboard.text.InputException;

/** The [pi] section. */
final class PiSection {
    private static final int LAST_GPIO = 27;
    private static final PiSettings DEFAULT = PiSettings.DEFAULT;

    private PiSection() {}

    static PiSettings read(Section pi, StripChip chip, Fittings fittings) {
        PiSettings settings = new PiSettings(
                pi.choice("reeds", DEFAULT.reeds()),
                pi.value("rows", PiSection::eightPins).orElse(DEFAULT.rows()),
                pi.value("columns", PiSection::eightPins).orElse(DEFAULT.columns()),
                pi.integer("i2c-bus", DEFAULT.i2cBus(), 0, 255),
                pi.value("addresses", PiSection::addresses).orElse(DEFAULT.addresses()),
                pi.integer("button", DEFAULT.button(), 0, LAST_GPIO),
                pi.integer("spi-bus", DEFAULT.spiBus(), 0, 6),
                chip,
                pi.flag("check-core-clock", DEFAULT.checkCoreClock()));
        if (eachPinHasOneUse(pi, settings, fittings)) {
            return settings;
        }
        return new PiSettings(
                settings.reeds(),
                DEFAULT.rows(),
                DEFAULT.columns(),
                settings.i2cBus(),
                settings.addresses(),
                DEFAULT.button(),
                settings.spiBus(),
                chip,
                settings.checkCoreClock());
    }

    private static List<Integer> eightPins(Object value) {
        List<Integer> pins = Values.list(value).stream()
                .map(pin -> Values.integer(pin, 0, LAST_GPIO))
                .toList();
        if (pins.size() != 8) {
            throw new InputException("the list has " + pins.size() + " GPIOs", "give 8, by their BCM numbers");
        }
        return pins;
    }

    private static List<Integer> addresses(Object value) {
        List<Integer> addresses =
                Values.list(value).stream().map(PiSection::address).toList();
        if (addresses.size() < 4 || addresses.size() > 5) {
            throw new InputException(
                    "the list has " + addresses.size() + " addresses", "give 5, or 4 for an older board");
        }
        if (addresses.stream().distinct().count() < addresses.size()) {
            throw new InputException("an address is named twice", "give each expander its own with pins A0 to A2");
        }
        return addresses;
    }

    private static int address(Object value) {
        if (value instanceof Long address
                && address >= PiSettings.FIRST_ADDRESS
                && address <= PiSettings.LAST_ADDRESS) {
            return address.intValue();
        }
        throw Values.wrong(value, "an address from 0x20 to 0x27, with the 0x and without quotes");
    }

    private static boolean eachPinHasOneUse(Section pi, PiSettings settings, Fittings fittings) {
        Map<Integer, String> uses = new HashMap<>();
        if (settings.spiBus() == 0 && fittings.hasLights()) {
            uses.putAll(Map.of(10, "the lights' data", 11, "the lights' clock"));
        }
        boolean clear = true;
        if (settings.reeds() == Reeds.MATRIX) {
            clear &= claim(pi, uses, "rows", settings.rows());
            clear &= claim(pi, uses, "columns", settings.columns());
        } else if (settings.i2cBus() == 1) {
            uses.putAll(Map.of(2, "I2C data", 3, "the I2C clock"));
        }
        return claim(pi, uses, "button", fittings.button() ? List.of(settings.button()) : List.of()) && clear;
    }

    private static boolean claim(Section pi, Map<Integer, String> uses, String key, List<Integer> pins) {
        boolean clear = true;
        for (int pin : pins) {
            String other = uses.putIfAbsent(pin, key);
            if (other != null) {
                // Blame a line that the file has, rather than a default.
                boolean written = pi.has(key) || !pi.has(other);
                pi.refuse(
                        written ? key : other,
                        "GPIO " + pin + " is already used for " + (written ? other : key),
                        "give each its own pin");
                clear = false;
            }
        }
        return clear;
    }
}
