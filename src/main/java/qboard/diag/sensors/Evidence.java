package qboard.diag.sensors;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import qboard.board.virtual.Circuit;
import qboard.board.virtual.Fault;
import qboard.diag.Parts;
import qboard.diag.bench.Reading;

/** What the sensors read for each arrangement of magnets, and how well a set of faults would account for it. */
final class Evidence {
    /** Small enough that a fault is worth assuming for a single flicker. */
    static final int COST_OF_A_FAULT = 3;

    private static final int COST_OF_A_MISMATCH = 4;
    /** A few pieces are less easily misplaced than two dozen, so what they show counts for more. */
    private static final int FEW_PIECES = 3;

    private static final int WEIGHT_OF_FEW = 3;

    private final Parts parts;
    private final long unread;
    private final Map<Long, Observation> observations = new LinkedHashMap<>();

    /** @param magnets the sensors that had a piece over them */
    record Observation(long magnets, Reading reading) {}

    /** @param unread the sensors that read as open whatever is on them */
    Evidence(Parts parts, long unread) {
        this.unread = unread;
        this.parts = parts;
    }

    Reading predict(Circuit circuit, long magnets) {
        Reading reading = Reading.steady(circuit.read(magnets, 0) & ~unread);
        return circuit.chattering() == 0 ? reading : reading.and(circuit.read(magnets, circuit.chattering()) & ~unread);
    }

    private int mismatch(Observation seen, Circuit circuit) {
        int distance = seen.reading().distance(predict(circuit, seen.magnets()));
        int weight = Long.bitCount(seen.magnets()) > FEW_PIECES ? 1 : WEIGHT_OF_FEW;
        return distance == 0 ? 0 : (COST_OF_A_MISMATCH + distance) * weight;
    }

    /** A second try replaces the first, which may have been a slip of the hand. */
    void add(long magnets, Reading reading) {
        observations.put(magnets, new Observation(magnets, reading));
    }

    Collection<Observation> all() {
        return observations.values();
    }

    Optional<Reading> of(long magnets) {
        return Optional.ofNullable(observations.get(magnets)).map(Observation::reading);
    }

    Circuit circuit(Collection<Fault> faults) {
        return new Circuit(parts.wiring(), parts.scan(), faults);
    }

    List<Observation> against(Collection<Fault> faults) {
        Circuit circuit = circuit(faults);
        return observations.values().stream()
                .filter(seen -> mismatch(seen, circuit) > 0)
                .toList();
    }

    /** Lower is better: few faults, and little left unexplained. */
    int cost(Collection<Fault> faults) {
        return cost(faults, observations.values(), Integer.MAX_VALUE);
    }

    /** As {@link #cost}, but it stops counting past the limit. The likeliest mismatches should come first. */
    int cost(Collection<Fault> faults, Collection<Observation> among, int limit) {
        Circuit circuit = circuit(faults);
        int cost = COST_OF_A_FAULT * faults.size();
        for (Observation seen : among) {
            cost += mismatch(seen, circuit);
            if (cost > limit) {
                break;
            }
        }
        return cost;
    }

    /** Every observation, beginning with those that these faults do not explain. */
    List<Observation> hardestFirst(Collection<Fault> faults) {
        Set<Observation> ordered = new LinkedHashSet<>(against(faults));
        ordered.addAll(observations.values());
        return List.copyOf(ordered);
    }
}
