package qboard.diag.sensors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Scan;

/** Searches for the fewest faults with which a model of the circuit reads as the real one did. */
final class Inference {
    /** A board with more is better repaired in rounds. */
    private static final int MOST_FAULTS = 24;
    /** Doubting faults in pairs is slow when there are many. */
    private static final int MOST_FOR_PAIRS = 6;

    private final Evidence evidence;
    private final List<Fault> suspects;

    Inference(Evidence evidence, Scan scan) {
        this.evidence = evidence;
        suspects = Suspects.on(scan);
    }

    List<Fault> explain() {
        List<Fault> best = extended(List.of(), List.of());
        for (Optional<List<Fault>> better = improved(best); better.isPresent(); better = improved(best)) {
            best = better.get();
        }
        return best.stream().sorted(Comparator.comparingInt(suspects::indexOf)).toList();
    }

    /** The faults that would explain everything just as well in this one's place. */
    List<Fault> rivals(List<Fault> faults, Fault fault) {
        List<Fault> rest = without(faults, List.of(fault));
        List<Evidence.Observation> ordered = evidence.hardestFirst(rest);
        int cost = evidence.cost(faults);
        return suspects.stream()
                .filter(rival -> !faults.contains(rival) && evidence.cost(with(rest, rival), ordered, cost) <= cost)
                .toList();
    }

    /** The faults of single squares that could be there as well, and have changed nothing so far. */
    List<Fault> hidden(List<Fault> faults) {
        int cost = evidence.cost(faults) + Evidence.COST_OF_A_FAULT;
        return suspects.stream()
                .filter(fault -> Suspects.isOfOneSquare(fault) && !faults.contains(fault))
                .filter(fault -> evidence.cost(with(faults, fault), evidence.all(), cost) <= cost)
                .toList();
    }

    /** An early guess may have stood in for faults found later, so each is dropped in turn and the gap filled anew. */
    private Optional<List<Fault>> improved(List<Fault> faults) {
        List<List<Fault>> doubts = new ArrayList<>(faults.stream().map(List::of).toList());
        for (int first = 0; first < faults.size() && faults.size() <= MOST_FOR_PAIRS; first++) {
            for (int second = 0; second < first; second++) {
                doubts.add(List.of(faults.get(first), faults.get(second)));
            }
        }
        int cost = evidence.cost(faults);
        return doubts.stream()
                .map(doubted -> extended(without(faults, doubted), doubted))
                .filter(other -> evidence.cost(other) < cost)
                .findFirst();
    }

    /** Adds whichever fault helps most, until none does. */
    private List<Fault> extended(List<Fault> start, List<Fault> barred) {
        List<Fault> faults = start;
        while (faults.size() < MOST_FAULTS && faults.size() < start.size() + (barred.isEmpty() ? MOST_FAULTS : 3)) {
            List<Evidence.Observation> unexplained = evidence.against(faults);
            List<Evidence.Observation> ordered = evidence.hardestFirst(faults);
            List<Fault> best = faults;
            int lowest = evidence.cost(faults);
            for (Fault suspect : unexplained.isEmpty() ? List.<Fault>of() : suspects) {
                List<Fault> more = with(faults, suspect);
                int cost = barred.contains(suspect) ? lowest : evidence.cost(more, ordered, lowest);
                if (cost < lowest) {
                    lowest = cost;
                    best = more;
                }
            }
            if (best.size() == faults.size()) {
                break;
            }
            faults = best;
        }
        return faults;
    }

    static List<Fault> with(List<Fault> faults, Fault fault) {
        List<Fault> more = new ArrayList<>(faults);
        more.add(fault);
        return more;
    }

    static List<Fault> without(List<Fault> faults, List<Fault> dropped) {
        return faults.stream().filter(fault -> !dropped.contains(fault)).toList();
    }
}
