package qboard.diag.lights;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.board.ColourOrder;
import qboard.board.Lamps;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Sights;

/** Learns the order of a light's three bytes, by sending each alone and asking what colour it makes. */
public final class Colours {
    private static final List<String> PRIMARIES = List.of("red", "green", "blue");

    private Colours() {}

    enum Problem {
        SKIPPED,
        DARK,
        JUMBLED
    }

    /** Exactly one of the two is present. */
    public record Seen(Optional<ColourOrder> order, Optional<Problem> problem) {
        static Seen of(Problem problem) {
            return new Seen(Optional.empty(), Optional.of(problem));
        }
    }

    /** For calibration, which can follow only a chain over the squares. */
    public static Seen ask(Bench bench, Guide guide) {
        Lamps lamps = LightCheck.lamps(bench);
        if (lamps.layout() != Lamps.Layout.SQUARES) {
            return Seen.of(Problem.SKIPPED);
        }
        return lamps.colour()
                ? learn(bench, guide)
                : new Seen(Optional.of(bench.wiring().order()), Optional.empty());
    }

    static Seen learn(Bench bench, Guide guide) {
        StringBuilder order = new StringBuilder();
        for (int slot = 0; slot < 2; slot++) {
            int bytes = (Bench.DIM / 2) << (8 * (2 - slot));
            bench.lightChain(bench.wiring().strip().length(), position -> bytes);
            Optional<String> colour = guide.choose(
                    slot == 0 ? "The lights are on, dimly. What colour are they?" : "And now?",
                    List.of("red", "green", "blue", "mixed", "none"),
                    Sights::colourName);
            if (colour.isEmpty()) {
                return Seen.of(Problem.SKIPPED);
            } else if (colour.get().equals("none") && slot == 0) {
                return Seen.of(Problem.DARK);
            } else if (!PRIMARIES.contains(colour.get())) {
                return Seen.of(Problem.JUMBLED);
            }
            order.append(Character.toUpperCase(colour.get().charAt(0)));
        }
        return Stream.of(ColourOrder.values())
                .filter(known -> known.name().startsWith(order.toString()))
                .findFirst()
                .map(known -> new Seen(Optional.of(known), Optional.empty()))
                .orElse(Seen.of(Problem.JUMBLED));
    }
}
