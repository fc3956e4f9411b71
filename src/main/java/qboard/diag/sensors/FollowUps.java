package qboard.diag.sensors;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import qboard.board.virtual.Circuit;
import qboard.board.virtual.Fault;
import qboard.chess.Squares;
import qboard.diag.Parts;

/** Chooses the next arrangement worth asking for, once there is an explanation to put to the test. */
final class FollowUps {
    private final Parts parts;
    private final Evidence evidence;
    private final Inference inference;
    private final Set<Long> asked = new HashSet<>();

    FollowUps(Parts parts, Evidence evidence, Inference inference) {
        this.parts = parts;
        this.evidence = evidence;
        this.inference = inference;
    }

    /**
     * Repeats what made no sense, confirms a fault that showed only once, tells rivals apart, and last looks for
     * diodes that the faults kept the ghost patterns from testing.
     *
     * @return the sensors to put pieces on
     */
    Optional<Long> next(List<Fault> faults, boolean diodesTested) {
        Optional<Long> next = fresh(evidence.against(faults).stream().map(Evidence.Observation::magnets))
                .or(() -> fresh(faults.stream().flatMap(fault -> confirming(faults, fault))))
                .or(() -> fresh(faults.stream().flatMap(fault -> againstRivals(faults, fault))))
                .or(() -> diodesTested ? fresh(uncovering(faults)) : Optional.empty());
        next.ifPresent(asked::add);
        return next;
    }

    private Optional<Long> fresh(Stream<Long> arrangements) {
        return arrangements.filter(magnets -> !asked.contains(magnets)).findFirst();
    }

    private Stream<Long> confirming(List<Fault> faults, Fault fault) {
        List<Fault> rest = Inference.without(faults, List.of(fault));
        int support = evidence.against(rest).size() - evidence.against(faults).size();
        return support > 1 ? Stream.empty() : telling(faults, rest, List.of(fault));
    }

    private Stream<Long> againstRivals(List<Fault> faults, Fault fault) {
        List<Fault> rest = Inference.without(faults, List.of(fault));
        return inference.rivals(faults, fault).stream()
                .flatMap(rival -> telling(faults, Inference.with(rest, rival), List.of(fault, rival)));
    }

    private Stream<Long> uncovering(List<Fault> faults) {
        return (faults.isEmpty() ? Stream.<Fault>empty() : inference.hidden(faults).stream())
                .flatMap(fault -> telling(faults, Inference.with(faults, fault), List.of(fault)));
    }

    /** The smallest arrangement that reads differently under the two explanations, if three pieces can make one. */
    private Stream<Long> telling(List<Fault> one, List<Fault> other, List<Fault> disputed) {
        Circuit first = evidence.circuit(one);
        Circuit second = evidence.circuit(other);
        LongStream groups = disputed.stream()
                .filter(Suspects::isOfOneSquare)
                .flatMapToLong(fault -> groupsRound(parts.wiring().sensorOf(fault.place())));
        return LongStream.concat(LongStream.concat(LongStream.of(0), singles()), groups)
                .filter(magnets -> !evidence.predict(first, magnets).equals(evidence.predict(second, magnets)))
                .findFirst()
                .stream()
                .boxed();
    }

    private static LongStream singles() {
        return IntStream.range(0, Squares.COUNT).mapToLong(Squares::bit);
    }

    /** Current strays only along rows and columns, so one of the other pieces shares a line with the sensor. */
    private static LongStream groupsRound(int sensor) {
        long own = Squares.bit(sensor);
        long lines = Squares.wholeRank(sensor / 8) | Squares.FILE_A << sensor % 8;
        return LongStream.concat(
                singles().map(second -> own | second),
                singles()
                        .filter(second -> (second & lines & ~own) != 0)
                        .flatMap(second -> singles().map(third -> own | second | third)));
    }
}
