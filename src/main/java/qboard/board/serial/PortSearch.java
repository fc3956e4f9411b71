package qboard.board.serial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import qboard.board.DeviceException;

/** Chooses which ports to try, and remembers what was wrong with each. */
public final class PortSearch {
    private final Optional<String> named;
    private final Supplier<List<String>> candidates;
    private final DeviceException noPort;
    private final Map<String, DeviceException> faults = new TreeMap<>();
    /** Opening a port resets whatever is on it, so one that was silent is left alone. */
    private final Set<Plugging> silent = new HashSet<>();

    private boolean searched;
    private List<Plugging> present = List.of();
    private Plugging lastBoard = new Plugging("", Optional.empty());

    /** The system makes a new device file for each, so one is noticed even if it falls between two searches. */
    private record Plugging(String port, Optional<Object> file) {
        static Plugging of(String port) {
            try {
                return new Plugging(
                        port,
                        Optional.ofNullable(Files.readAttributes(Path.of(port), BasicFileAttributes.class)
                                .fileKey()));
            } catch (IOException | InvalidPathException noFile) {
                return new Plugging(port, Optional.empty());
            }
        }
    }

    PortSearch(Optional<String> named, Supplier<List<String>> candidates) {
        this(
                named,
                candidates,
                new DeviceException(
                        "no USB serial port looks like the board's",
                        "plug the board in, with a cable that carries data, or name its port with --board serial:PORT"));
    }

    /** @param noPort the complaint when there is no candidate at all */
    public PortSearch(Optional<String> named, Supplier<List<String>> candidates, DeviceException noPort) {
        this.noPort = noPort;
        this.named = named;
        this.candidates = candidates;
    }

    /**
     * The port where the board last was comes first. A device file that has just appeared waits for the next search,
     * since it is root's alone until udev has seen it, and trying it would give wrong advice.
     */
    public List<String> toTry() {
        List<String> ports = named.map(List::of).orElseGet(candidates);
        List<Plugging> before = present;
        present = ports.stream().map(Plugging::of).toList();
        List<Plugging> settled = searched ? before : present;
        searched = true;
        faults.keySet().retainAll(ports);
        silent.retainAll(present);
        return present.stream()
                .filter(plugging -> plugging.file().isEmpty() || settled.contains(plugging))
                .filter(plugging -> !silent.contains(plugging))
                .map(Plugging::port)
                .sorted(Comparator.comparing(port -> !port.equals(lastBoard.port())))
                .toList();
    }

    public void heldBoard(String port) {
        lastBoard = asTried(port);
    }

    public void wasSilent(String port) {
        if (named.isEmpty() && !asTried(port).equals(lastBoard)) {
            silent.add(asTried(port));
            faults.computeIfPresent(
                    port,
                    (same, fault) -> new DeviceException(
                            fault.problem(),
                            fault.remedy() + " (the port is left alone until it is plugged in again)"));
        }
    }

    private Plugging asTried(String port) {
        return present.stream()
                .filter(plugging -> plugging.port().equals(port))
                .findFirst()
                .orElseGet(() -> Plugging.of(port));
    }

    public void failed(String port, DeviceException fault) {
        faults.put(port, fault);
    }

    public DeviceException complaint() {
        if (faults.isEmpty()) {
            return noPort;
        }
        String problems = faults.entrySet().stream()
                .map(fault -> fault.getKey() + ": " + fault.getValue().problem())
                .collect(Collectors.joining(". "));
        String remedies = faults.values().stream()
                .map(DeviceException::remedy)
                .filter(remedy -> !remedy.isEmpty())
                .distinct()
                .collect(Collectors.joining(", or "));
        return faults.values().stream().anyMatch(DeviceException.Held.class::isInstance)
                ? new DeviceException.Held(problems, remedies)
                : new DeviceException(problems, remedies);
    }
}
