package qboard.board.serial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import qboard.board.DeviceException;
import qboard.board.Ticker;

/** Chooses which ports to try, and remembers what was wrong with each. */
final class PortSearch {
    /** Opening a port resets whatever is on it, so one that is not the board's is left alone for a while. */
    private static final int STRANGER_REST_MS = 30_000;

    private final Optional<String> named;
    private final Supplier<List<String>> candidates;
    private final Ticker ticker;
    private final Map<String, DeviceException> faults = new TreeMap<>();
    private final Map<String, Long> restingUntilMs = new HashMap<>();
    private String lastBoard = "";

    PortSearch(Optional<String> named, Supplier<List<String>> candidates, Ticker ticker) {
        this.named = named;
        this.candidates = candidates;
        this.ticker = ticker;
    }

    /** The port where the board last was comes first. */
    List<String> toTry() {
        List<String> ports = new ArrayList<>(named.map(List::of).orElseGet(candidates));
        faults.keySet().retainAll(ports);
        restingUntilMs.keySet().retainAll(ports);
        ports.removeIf(port -> ticker.nowMs() < restingUntilMs.getOrDefault(port, Long.MIN_VALUE));
        if (ports.remove(lastBoard)) {
            ports.add(0, lastBoard);
        }
        return ports;
    }

    void heldBoard(String port) {
        lastBoard = port;
    }

    void wasSilent(String port) {
        if (named.isEmpty() && !port.equals(lastBoard)) {
            restingUntilMs.put(port, ticker.nowMs() + STRANGER_REST_MS);
        }
    }

    void failed(String port, DeviceException fault) {
        faults.put(port, fault);
    }

    DeviceException complaint() {
        if (faults.isEmpty()) {
            return new DeviceException(
                    "no USB serial port was found", "plug the board in, with a cable that carries data");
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
