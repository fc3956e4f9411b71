package qboard.diag.lights;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import qboard.board.ColourOrder;
import qboard.board.CurrentBudget;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Sights;
import qboard.diag.pi.PiCheck;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;
import qboard.text.Words;

/** The guided test of the lights: colour order, layout, the chain, and the supply under load. */
public final class LightCheck {
    private static final int WHITE = Bench.DIM / 2 * 0x010101;
    private static final int RAMP_STEPS = 4;
    /** No turn, mirror or change of direction maps these on to themselves. */
    private static final long LANDMARKS = Squares.parseAll(List.of("a1", "b1", "c1", "a2", "g8"));

    private final Bench bench;
    private final Guide guide;
    private final Wiring wiring;
    private final Parts parts;
    private final Lamps lamps;
    /** The positions of the chain that can be seen. */
    private final List<Integer> used;

    public LightCheck(Bench bench, Guide guide) {
        this.bench = bench;
        this.guide = guide;
        wiring = bench.wiring();
        parts = bench.parts();
        lamps = lamps(bench);
        used = IntStream.range(0, wiring.strip().length())
                .filter(position -> wiring.lightAt(position) != StripLayout.UNUSED)
                .boxed()
                .toList();
    }

    /** The least of what the driver and the board have said. */
    static Lamps lamps(Bench bench) {
        Lamps told = bench.fitted().lamps();
        return switch (bench.equipment().lights()) {
            case NONE -> Lamps.NONE;
            case ONE_COLOUR -> new Lamps(told.layout(), false, told.frameMs());
            case RGB -> told;
        };
    }

    /** Stands in for the test on a board that has no lights, or cannot even drive them. */
    public static Optional<Check> hindrance(Bench bench, String name) {
        return lamps(bench).layout() == Lamps.Layout.NONE
                ? Optional.of(Check.notTested("lights", "this board has none"))
                : PiCheck.lightsFault(bench).map(fault -> Check.fail(name, fault));
    }

    public List<Check> run() {
        // A bought board orders its own colours, and has the supply for them.
        boolean rgb = lamps.colour() && !bench.equipment().bought();
        List<Check> checks = new ArrayList<>(List.of(hindrance(bench, "bus")
                .orElseGet(() -> rgb
                        ? colours()
                        : Check.pass(
                                "colours", lamps.colour() ? "the board sees to them" : "the lights have only one"))));
        if (checks.get(0).name().equals("colours")) {
            checks.add(layout());
            if (checks.get(1).faults().isEmpty()) {
                boolean followed = lamps.layout() == Lamps.Layout.SQUARES && (rgb || parts.ours());
                checks.add(followed ? chain() : allLit());
            }
            // A weak supply shows only as a change of colour.
            if (rgb) {
                checks.add(supply());
            }
        }
        bench.darken();
        return checks;
    }

    private Check colours() {
        Colours.Seen seen = Colours.learn(bench, guide);
        if (seen.order().isPresent()) {
            ColourOrder order = seen.order().get();
            return order == wiring.order()
                    ? Check.pass("colours", "the strip takes " + order)
                    : Check.fail(
                            "colours",
                            Finding.of(
                                    new Fault(
                                            Kind.COLOUR_ORDER,
                                            List.of(ColourOrder.values()).indexOf(order)),
                                    "The strip takes its colours as " + order + ", and is sent " + wiring.order() + ".",
                                    "Set order = \"" + Words.id(order) + "\" under [lights]. Keep any w at its end."));
        }
        return switch (seen.problem().orElseThrow()) {
            case SKIPPED -> Check.notTested("colours", "skipped");
            case DARK -> Check.fail("chain", bench.lightsFault().orElseGet(this::allDark));
            case JUMBLED ->
                Check.fail(
                        "signal",
                        Finding.of(
                                        "light-signal",
                                        parts.lightAt(0),
                                        "The lights misread their data.",
                                        "Join the strip's ground to the controller's, and check chip under [lights]. A strip with white needs order = \"grbw\"."
                                                + (parts.scan() == Scan.DECODED_MATRIX
                                                        ? ""
                                                        : " Fix the Pi's core clock as docs/boards.md says."))
                                .measured(
                                        parts.ours() ? "U2, R2, J3" : "",
                                        "From the strip's ground to the controller's should read under 1 ohm."));
        };
    }

    private Finding allDark() {
        if (!parts.ours()) {
            return Finding.of(
                    Words.id(Kind.CHAIN_BREAK),
                    parts.lightAt(0),
                    "No light shows.",
                    "Check the lights' supply, and that the data wire goes to the strip's input end.");
        }
        return Finding.of(
                        new Fault(Kind.CHAIN_BREAK, 0),
                        "No light shows, so data does not get into the first.",
                        "See that the data wire goes to the strip's input end. Resolder it, or replace LED1.")
                .measured(
                        bench.parts().dataPin() + ", U2, R2, J3 pin 2, LED1",
                        "Power off. From J3 pin 2 to DIN of LED1 should read under 1 ohm, and to U2 pin 3 about 330.")
                .or(List.of(Finding.of(
                                "no-power",
                                "J3",
                                "The lights have no supply.",
                                "Plug in the 5 V adapter, and check the fuse.")
                        .measured(
                                "J5, F1, J3", "Power on. Between the outer screws of J3 should read 4.75 to 5.25 V.")));
    }

    private Check layout() {
        bench.light(LANDMARKS, WHITE);
        boolean corners = lamps.layout() == Lamps.Layout.CORNERS;

        // A dark landmark may be a break in the chain, which the next stage finds. Only a stray light is the layout.
        return guide.confirm(
                        "Only " + (corners ? "the corners of " : "") + Layout.squares(LANDMARKS)
                                + " should be lit. Is any other " + (corners ? "corner" : "square") + " lit?",
                        frame -> (Sights.litSquares(frame) & ~LANDMARKS) != 0)
                .map(stray -> stray
                        ? Check.fail("layout", misplaced())
                        : Check.pass("layout", "no light is out of place among five tried"))
                .orElse(Check.notTested("layout", "skipped"));
    }

    private Finding misplaced() {
        if (bench.equipment().bought()) {
            return Finding.of(
                    "light-map",
                    "the board",
                    "The lights are not where the squares are.",
                    "Set up the starting position, which shows the way round that the board stands, and test again.");
        }
        return Finding.of(
                "light-map",
                "the chain",
                "The chain does not run as the configuration says.",
                lamps.layout() == Lamps.Layout.CORNERS
                        ? "Under [lights], set layout = \"corners\", and say how it runs with corner, direction and serpentine, or with a map."
                        : "Run 'qboard diag calibrate', then this test again.");
    }

    /** For lights that are not known to be a chain over the squares. */
    private Check allLit() {
        String all = lamps.layout() == Lamps.Layout.CORNERS ? "all 81 corners" : "all 64 squares";
        bench.light(-1L, WHITE);
        return guide.confirm("Are " + all + " lit?", frame -> Sights.litSquares(frame) == -1L)
                .map(
                        whole -> whole
                                ? Check.pass("chain", all + " light up")
                                : Check.fail(
                                        "chain",
                                        Finding.of(
                                                "dark-lights",
                                                "the board",
                                                "Some lights stay dark.",
                                                bench.equipment().bought()
                                                        ? "Try another cable, and then ask the board's maker."
                                                        : "Check the joints of each, beginning with the one nearest to the controller.")))
                .orElse(Check.notTested("chain", "skipped"));
    }

    private Check chain() {
        light(used::contains);
        int onFrame = used.size() - Squares.COUNT;
        Optional<Boolean> whole = guide.confirm(
                "Are all 64 squares lit" + (onFrame > 0 ? ", and the " + onFrame + " lights on the frame?" : "?"),
                frame -> Sights.colours(frame).count() == used.size());
        if (whole.isEmpty()) {
            return Check.notTested("chain", "skipped");
        }
        return whole.get() ? Check.pass("chain", "all " + used.size() + " lights work") : bisect();
    }

    /** Lights everything from the middle on, so that one dead light is not taken for a break. */
    private Check bisect() {
        int reached = 0;
        int beyond = used.size();
        while (beyond - reached > 1) {
            int middle = (reached + beyond) / 2;
            light(position -> position >= used.get(middle) && used.contains(position));
            Optional<Boolean> lit = guide.confirm(
                    "The chain should now be lit from " + describe(used.get(middle)) + " to its end. Is any light on?",
                    frame -> Sights.colours(frame).findAny().isPresent());
            if (lit.isEmpty()) {
                return Check.fail(
                        "chain",
                        Finding.of(
                                "dark-lights",
                                "the chain",
                                "Some lights stay dark.",
                                "Run this test to its end to find which."));
            }
            reached = lit.get() ? middle : reached;
            beyond = lit.get() ? beyond : middle;
        }
        return beyond == used.size()
                ? deadLights()
                : Check.fail("chain", chainBreak(used.get(reached), used.get(beyond)));
    }

    private Finding chainBreak(int lastLit, int firstDark) {
        String before = parts.lightAt(lastLit);
        String after = parts.lightAt(firstDark);
        boolean frame = wiring.lightAt(firstDark) == Squares.COUNT;
        return Finding.of(
                        Words.id(Kind.CHAIN_BREAK),
                        after,
                        "Data gets as far as " + describe(lastLit) + ", and not to " + describe(firstDark) + ".",
                        (frame
                                        ? "If the frame has no lights, set frame-lights = false under [lights]. Otherwise: "
                                        : "")
                                + "Resolder the data wire, and see that the arrow on " + after + " points away from "
                                + before
                                + ". If both readings are good, replace " + after + ", then " + before + ".")
                .measured(
                        before + " DOUT, " + after + " DIN",
                        "Power on, " + after
                                + " should have over 4.5 V across it. Power off, the wire to its DIN should read under 1 ohm.");
    }

    private Check deadLights() {
        light(used::contains);
        String question = "Data reaches the end. Type the dark squares, like 'e4 c6', or Enter if there are none.";
        Optional<String> line;
        do {
            line = guide.ask(question, frame -> String.join(" ", Squares.names(~Sights.litSquares(frame))));
        } while (line.isPresent() && !line.get().matches("([a-h][1-8][ ,]*+)*+"));
        List<Finding> faults = new ArrayList<>();
        for (int square : Squares.each(Squares.parseAll(Pattern.compile("..")
                .matcher(line.orElse("").replaceAll("[ ,]", ""))
                .results()
                .map(java.util.regex.MatchResult::group)
                .toList()))) {
            int position = wiring.positionOf(square);
            faults.add(Finding.of(
                            Words.id(Kind.DEAD_LIGHT),
                            parts.lightAt(position),
                            Words.capitalised(describe(position)) + " passes data on, but stays dark.",
                            "Resolder its supply pads, or replace it.")
                    .measured(parts.lightAt(position), "Power on. It should have over 4.5 V across it."));
        }
        if (faults.isEmpty()) {
            faults.add(Finding.of(
                    "dark-lights",
                    "the frame",
                    "A light stays dark, though data passes it.",
                    "Resolder or replace it."));
        }
        return Check.of("chain", "", faults);
    }

    private Check supply() {
        int darkMa = CurrentBudget.darkMa(wiring.strip().length());
        byte[] full = wiring.encode(Frame.of(light -> 0xFFFFFF));
        int goodMa = darkMa + (CurrentBudget.drawMa(full) - darkMa) / (2 * RAMP_STEPS);
        for (int step = 1; step <= RAMP_STEPS; step++) {
            byte[] chain =
                    new CurrentBudget(darkMa + (CurrentBudget.drawMa(full) - darkMa) * step / RAMP_STEPS).limit(full);
            int drawMa = CurrentBudget.drawMa(chain);
            int losses = bench.losses();
            bench.show(chain);
            Optional<Boolean> steady = guide.confirm(
                    "Load " + step + " of " + RAMP_STEPS + ", about " + drawMa
                            + " mA. Is every lit light steady and white, not yellow or red?",
                    Sights::allWhite);
            if (bench.losses() > losses || !steady.orElse(true)) {
                bench.darken();
                return Check.fail("supply", sag(drawMa, goodMa, bench.losses() > losses));
            } else if (steady.isEmpty()) {
                return Check.notTested("supply", "skipped");
            }
            goodMa = drawMa;
        }
        return Check.pass("supply", "steady at " + goodMa + " mA");
    }

    private Finding sag(int drawMa, int goodMa, boolean linkLost) {
        String feed = parts.ours() ? "J3" : "the first light";
        return Finding.of(
                        new Fault(Kind.WEAK_SUPPLY, drawMa),
                        "At about " + drawMa + " mA "
                                + (linkLost ? "the board's link dropped." : "the lights' supply sags."),
                        "Set budget-ma = " + goodMa + " under [lights] for now. Low at " + feed
                                + " means a weak adapter;"
                                + " low only at the far end means that each rank needs its own feed.")
                .measured(
                        parts.ours() ? "J3, F1, the adapter" : "the adapter",
                        "At that load, " + feed + " and the last light should both have over 4.5 V.");
    }

    private void light(IntPredicate positions) {
        bench.lightChain(wiring.strip().length(), position -> positions.test(position) ? WHITE : 0);
    }

    private String describe(int position) {
        int light = wiring.lightAt(position);
        return parts.lightAt(position) + " (" + (light < Squares.COUNT ? Squares.name(light) : "on the frame") + ")";
    }
}
