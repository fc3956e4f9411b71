package qboard.diag.serial;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import qboard.board.serial.Firmware;
import qboard.board.serial.LinkCounter;
import qboard.board.serial.SerialDevice;
import qboard.board.serial.StartCause;
import qboard.diag.Report;
import qboard.diag.bench.Bench;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.driver.Equipment;
import qboard.text.Words;

/** Round trips to the firmware, and what went wrong on the way. */
public final class LinkCheck {
    private static final String NAME = "link";
    /** Each lost ping costs a second. */
    private static final int MOST_LOST = 5;
    /** A busy computer can be late once. */
    private static final int LOST_EXCUSED = 1;
    /** A port may hold the tail of a frame when it is opened, at either end. */
    private static final int BAD_FRAMES_EXCUSED = 2;

    private LinkCheck() {}

    /** Each frame goes to {@code lines} decoded, if the board has frames. */
    public static void tap(Bench bench, Consumer<String> lines) {
        if (bench.device() instanceof SerialDevice serial) {
            serial.tap(lines);
        }
    }

    /** A board that does not speak the serial protocol has passed by coming up. */
    public static Report run(Bench bench, int pings) {
        if (bench.device() instanceof SerialDevice serial) {
            return run(bench, serial, pings);
        }
        return new Report(Check.pass(
                NAME,
                switch (bench.equipment().attachment()) {
                    case SIMULATED -> "this is the virtual board; for a real one, add --board pi or --board serial";
                    case PI_PINS -> "the switches are read through the Pi's own pins";
                    case SERIAL_PORT, OTHER -> bench.link().detail();
                }));
    }

    private static Report run(Bench bench, SerialDevice device, int pings) {
        Optional<Firmware> firmware = device.firmware();
        Map<LinkCounter, Long> before = device.counters();
        List<Double> tripsMs = new ArrayList<>();
        int lost = 0;
        while (tripsMs.size() + lost < pings && lost < MOST_LOST) {
            try {
                tripsMs.add(device.ping().toNanos() / 1e6);
            } catch (IOException noAnswer) {
                lost++;
            }
            bench.tick();
        }
        Map<LinkCounter, Long> counts = new EnumMap<>(device.counters());
        counts.replaceAll((counter, count) -> count - before.getOrDefault(counter, 0L));
        Collections.sort(tripsMs);

        String port = firmware.map(Firmware::port).orElse("the port");
        String identity = firmware.map(
                        found -> "firmware " + found.version() + ", protocol " + found.protocol() + ", on " + port)
                .orElse(port);
        List<Finding> faults = faults(bench, port, lost, counts, firmware);
        // A line that is bad anyway would lose pictures too.
        if (faults.isEmpty()) {
            tryPicture(bench, device);
            bench.lightsFault().ifPresent(faults::add);
        }
        Report report = new Report(Check.of(NAME, identity, faults));
        ObjectNode figures = report.figures()
                .putObject("link")
                .put("answered", tripsMs.size())
                .put("lost", lost);
        firmware.ifPresent(found ->
                figures.put("port", port).put("firmware", found.version()).put("protocol", found.protocol()));
        List<String> lines =
                new ArrayList<>(List.of(row("round trips", tripsMs.size() + " answered, " + lost + " lost")));
        if (!tripsMs.isEmpty()) {
            double median = tripsMs.get(tripsMs.size() / 2);
            double slowest = tripsMs.get(tripsMs.size() - 1);
            figures.put("fastestMs", tripsMs.get(0)).put("medianMs", median).put("slowestMs", slowest);
            lines.add(row(
                    "time",
                    String.format(Locale.ROOT, "%.1f ms median, from %.1f to %.1f", median, tripsMs.get(0), slowest)));
        }
        ObjectNode counters = figures.putObject("counters");
        counts.forEach((counter, count) -> {
            counters.put(Words.id(counter), count);
            lines.add(row(Words.id(counter).replace('-', ' '), count.toString()));
        });
        return report.note(lines);
    }

    /** A dark one. The device gives up on it, or on the link, within seconds. */
    private static void tryPicture(Bench bench, SerialDevice device) {
        bench.lightChain(Math.min(bench.wiring().strip().length(), SerialDevice.MAX_LIGHTS), position -> 0);
        while (device.isPicturePending() && bench.lightsFault().isEmpty()) {
            bench.tick();
        }
    }

    private static List<Finding> faults(
            Bench bench, String port, int lost, Map<LinkCounter, Long> counts, Optional<Firmware> firmware) {
        List<Finding> faults = new ArrayList<>();
        boolean usb = bench.equipment().attachment() == Equipment.Attachment.SERIAL_PORT;
        boolean ours = bench.fitted().ours();
        long bad = counts.getOrDefault(LinkCounter.BAD_FRAMES_AT_HOST, 0L)
                + counts.getOrDefault(LinkCounter.BAD_FRAMES_AT_BOARD, 0L);
        if (bench.losses() > 0) {
            faults.add(
                    bench.isUp()
                            ? Finding.of(
                                    "link-lost",
                                    port,
                                    "The link dropped during the test, and came back.",
                                    usb
                                            ? "Try another USB cable and socket."
                                            : "Bring the board nearer to the access point, and check its supply.")
                            : bench.linkFault("link-lost", port));
        } else if (lost > LOST_EXCUSED || bad > BAD_FRAMES_EXCUSED) {
            faults.add(Finding.of(
                    "link-errors",
                    port,
                    bad + " frames were damaged and " + lost + " round trips lost.",
                    (usb ? "Use a short, shielded USB cable, with no hub and away from the lights' supply. " : "")
                            + (ours
                                    ? "Leave the Nano's D0 and D1 free."
                                    : "Run 'qboard diag protocol' to rule out the firmware.")));
        }
        if (firmware.filter(found -> found.startCause() == StartCause.BROWN_OUT).isPresent()) {
            String chip = ours ? "Nano" : "controller";
            Finding sag = Finding.of(
                    "brown-out",
                    port,
                    "The " + chip + " last restarted because its supply sagged.",
                    "Feed the lights from their own adapter, never from the " + chip + ".");
            faults.add(ours ? sag.measured("Nano 5V", "Power on. From 5V to GND should read over 4.3 V.") : sag);
        }
        return faults;
    }

    private static String row(String label, String value) {
        return "%-21s%s".formatted(Words.capitalised(label), value);
    }
}
