package qboard.board.pi;

import java.util.List;
import java.util.Optional;

/**
 * What is wired to which pin of the Pi. GPIOs have their BCM numbers.
 *
 * @param rows the GPIOs of the matrix's rows 1 to 8
 * @param columns the GPIOs of its columns a to h
 * @param addresses those of the four or five expanders, in the order of their sensors
 * @param checkCoreClock whether a WS2812B strip gets data only on a {@link CoreClock} that is known to be fixed
 */
public record PiSettings(
        Reeds reeds,
        List<Integer> rows,
        List<Integer> columns,
        int i2cBus,
        List<Integer> addresses,
        int button,
        int spiBus,
        StripChip chip,
        boolean checkCoreClock) {
    public static final int FIRST_ADDRESS = 0x20;
    public static final int LAST_ADDRESS = 0x27;
    public static final PiSettings DEFAULT = new PiSettings(
            Reeds.MATRIX,
            List.of(5, 6, 13, 19, 26, 16, 20, 21),
            List.of(4, 17, 27, 22, 23, 24, 25, 12),
            1,
            List.of(0x20, 0x21, 0x22, 0x23, 0x24),
            18,
            0,
            StripChip.WS2812B);

    /** How the reeds reach the Pi. */
    public enum Reeds {
        MATRIX,
        MCP23017
    }

    /** What the lights are. */
    public enum StripChip {
        WS2812B,
        APA102,
        SK9822
    }

    /**
     * One input of an expander.
     *
     * @param chip its place in {@link #addresses}, from 0
     * @param bit 0 to 7 for GPA0 to GPA7, 8 to 15 for GPB0 to GPB7
     */
    public record ExpanderPin(int chip, int address, int bit) {
        /** The chip's name on the schematic. */
        public String part() {
            return "U" + (11 + chip);
        }

        public String name() {
            return (bit < 8 ? "GPA" : "GPB") + bit % 8;
        }

        /** The leg of the 28-pin package. */
        public int leg() {
            return bit < 8 ? 21 + bit : bit - 7;
        }
    }

    public PiSettings {
        rows = List.copyOf(rows);
        columns = List.copyOf(columns);
        addresses = List.copyOf(addresses);
        if (rows.size() != 8 || columns.size() != 8 || addresses.size() < 4 || addresses.size() > 5) {
            throw new IllegalArgumentException("needs 8 rows, 8 columns, and 4 or 5 addresses");
        }
    }

    public PiSettings(
            Reeds reeds,
            List<Integer> rows,
            List<Integer> columns,
            int i2cBus,
            List<Integer> addresses,
            int button,
            int spiBus,
            StripChip chip) {
        this(reeds, rows, columns, i2cBus, addresses, button, spiBus, chip, true);
    }

    /** Sensors fill the chips in order: 14 each on five chips, which spares GPA7 and GPB7, and 16 each on four. */
    public ExpanderPin expanderPin(int sensor) {
        int perPort = addresses.size() == 4 ? 8 : 7;
        int port = sensor / perPort;
        return new ExpanderPin(port / 2, addresses.get(port / 2), port % 2 * 8 + sensor % perPort);
    }

    /** What is risky about this wiring, though it may well work. */
    Optional<String> warning() {
        return reeds == Reeds.MCP23017 && addresses.size() == 4
                ? Optional.of("four expanders need GPA7 and GPB7 as inputs, which the MCP23017's datasheet forbids"
                        + " because they can upset the bus; if the link drops, rewire for five")
                : Optional.empty();
    }
}
