package qboard.board.pi;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import qboard.text.InputException;

/**
 * Whether SPI keeps its rate. Before the Pi 5 it is divided from the core clock, which drops when the Pi idles or
 * throttles. A WS2812B then reads every zero as a one, and shows full white past any budget of current.
 *
 * @param detail why the rate can be trusted; empty if there is a fault
 */
public record CoreClock(String detail, Optional<InputException> fault) {
    static final CoreClock NOT_SHARED = steady("on this computer SPI does not follow the core clock");

    private static final Pattern SETTING = Pattern.compile("(?m)^(\\w+)=(\\d{1,9})$");
    private static final Pattern FOLLOWERS = Pattern.compile("brcm,bcm(283[567]|27(08|09|10|11))");
    private static final int PI_4_MHZ = 500;
    private static final int PI_4_IDLE_MHZ = 200;
    private static final int EARLIER_IDLE_MHZ = 250;

    static CoreClock steady(String detail) {
        return new CoreClock(detail, Optional.empty());
    }

    /** That of the computer whose files are under {@code root}. */
    public static CoreClock of(Path root) {
        Firmware firmware = new Firmware(root);
        String compatible = firmware.compatible();
        return drivesSpi(compatible) ? of(compatible, firmware.settings()) : NOT_SHARED;
    }

    static boolean drivesSpi(String compatible) {
        return FOLLOWERS.matcher(compatible).find();
    }

    /** Only equal limits count. With force_turbo or enable_uart, heat or a weak supply still drops it to the lower. */
    static CoreClock of(String compatible, String firmware) {
        Map<String, Integer> settings = SETTING.matcher(firmware)
                .results()
                .collect(Collectors.toMap(
                        line -> line.group(1), line -> Integer.parseInt(line.group(2)), (first, last) -> last));
        boolean pi4 = compatible.contains("bcm2711");
        int highest = settings.getOrDefault("core_freq", 0);
        int lowest = settings.getOrDefault("core_freq_min", pi4 ? PI_4_IDLE_MHZ : EARLIER_IDLE_MHZ);
        if (highest > 0 && lowest == highest) {
            return steady("the core clock is fixed at " + highest + " MHz");
        }
        // A 4K screen raises a Pi 4's upper limit, and needs it.
        int mhz = pi4 ? Math.max(PI_4_MHZ, highest) : EARLIER_IDLE_MHZ;
        String lines = "add the lines core_freq=" + mhz + " and core_freq_min=" + mhz
                + " under [all] in /boot/firmware/config.txt, and reboot";
        String risk = ", and a slow one turns a WS2812B strip full white, so nothing is sent to it";
        return new CoreClock(
                "",
                Optional.of(
                        settings.isEmpty()
                                ? new InputException(
                                        "'vcgencmd get_config int' does not tell whether the core clock is fixed"
                                                + risk,
                                        lines + ". If they are there, make that command work (it needs the group"
                                                + " video), or set check-core-clock = false under [pi]")
                                : new InputException("the core clock is not fixed" + risk, lines)));
    }
}
