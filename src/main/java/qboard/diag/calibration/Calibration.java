package qboard.diag.calibration;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.board.Polarity;
import qboard.board.Rotation;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.chess.Squares;
import qboard.config.ConfigChange;
import qboard.diag.Report;
import qboard.diag.Terminal;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Title;
import qboard.diag.lights.Colours;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;
import qboard.text.InputException;

/** Learns how a board is wired, and offers to put that in the configuration. */
public final class Calibration {
    private final Bench bench;
    private final Guide guide;
    private final Terminal terminal;
    private final List<Check> checks = new ArrayList<>();

    public Calibration(Bench bench, Guide guide, Terminal terminal) {
        this.bench = bench;
        this.guide = guide;
        this.terminal = terminal;
    }

    /** With {@code write}, it saves without asking. */
    public Report run(Path file, boolean write) {
        ConfigChange change = ConfigChange.of(file);
        refuseIfUneditable(change);
        Optional<Wiring> learnt = learn();
        bench.darken();
        if (learnt.isEmpty()) {
            return new Report(Check.notTested("sensors", "stopped early; nothing was changed"));
        }
        change = change.edited(editor -> WiringKeys.write(editor, bench.wiring(), learnt.get()));
        Report report = new Report(checks);
        ObjectNode figures = report.figures().put("file", file.toString()).put("saved", false);
        change.preview().forEach(figures.putArray("changes")::add);
        if (change.preview().isEmpty()) {
            return report.add(Check.pass("config", "it matches the board already"));
        }
        List<String> preview = Stream.concat(Stream.of("Changes to " + file + ":"), change.preview().stream())
                .toList();
        if (terminal.attended()) {
            terminal.print(preview);
        } else {
            report.note(preview);
        }
        // Simulated hands decline, or trying the tool out would overwrite the wiring of a real board.
        if (!write && !guide.confirm("Save them?", frame -> false).orElse(false)) {
            return report.add(Check.notTested("config", "not saved; --write saves without asking"));
        }
        try {
            String backup =
                    change.save().map(copy -> "; the old one is " + copy).orElse("");
            figures.put("saved", true);
            return report.add(Check.pass("config", "saved " + file + backup));
        } catch (InputException e) {
            return report.add(
                    Check.fail("config", Finding.ofClauses("config", file.toString(), e.problem(), e.remedy())));
        }
    }

    /** Better now than after minutes of moving a piece about. */
    private static void refuseIfUneditable(ConfigChange change) {
        try {
            var unused =
                    change.edited(editor -> editor.set("sensors", "rotation", 0).set("lights", "order", "grb"));
        } catch (InputException e) {
            throw e.at(change.file().toString());
        }
    }

    private Optional<Wiring> learn() {
        Optional<Reading> empty = guide.perform(
                        Guide.Step.arrange(
                                new Title("Stage 1 of 3: the empty board"),
                                "Take every piece off the board, keep one in your hand, and press Enter.",
                                0,
                                SensorSurvey.ANY_PIECE),
                        Guide.ON_ENTER)
                .map(Guide.Done::reading);
        if (empty.isEmpty()) {
            return Optional.empty();
        }
        SensorSurvey sensors = new SensorSurvey(guide, empty.get());
        if (!sensors.run()) {
            return Optional.empty();
        }
        checks.add(
                sensors.silent() == 0
                        ? Check.pass("sensors", "all 64 were found")
                        : Check.fail(
                                "sensors",
                                Finding.of(
                                        "silent-squares",
                                        String.join(",", Squares.names(sensors.silent())),
                                        "No single sensor answered on " + Layout.squares(sensors.silent())
                                                + ", so their places in the map are guessed.",
                                        "Save the map, then run 'qboard diag sensors' to find the cause.")));
        Rotation rotation = sensors.rotation();
        Wiring old = bench.wiring();
        Colours.Seen colours = Colours.ask(bench, guide);
        Optional<List<Integer>> lights = colours.order().flatMap(order -> new StripSurvey(bench, guide, sensors).run());
        checks.add(lights.map(all -> Check.pass(
                        "lights",
                        "a chain of " + all.size() + ", taking "
                                + colours.order().orElseThrow()))
                .orElse(Check.notTested(
                        "lights", "their layout is left as it was; if they are fitted, run 'qboard diag lights'")));
        StripLayout strip = lights.map(all -> new StripLayout(all.stream()
                        .map(light -> light >= 0 && light < Squares.COUNT
                                ? rotation.inverse().apply(light)
                                : light)
                        .toList()))
                .orElse(old.strip());
        Polarity polarity = Long.bitCount(empty.get().ever()) > Squares.COUNT / 2 ? Polarity.INVERTED : Polarity.NORMAL;
        return Optional.of(new Wiring(
                sensors.map(rotation),
                polarity,
                rotation,
                strip,
                colours.order().orElse(old.order()),
                old.budget()));
    }
}
