package qboard.diag.sensors;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import qboard.board.BoardEvent;
import qboard.board.Frame;
import qboard.board.virtual.Fault;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.diag.Instruction;
import qboard.diag.Report;
import qboard.diag.Terminal;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Person;
import qboard.diag.bench.Request;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Ink;
import qboard.diag.report.Layout;
import qboard.text.Words;

/** A live view of the raw sensors, mirrored on the lights, with counts that stay to be read afterwards. */
public final class Watch {
    private static final int EDGES_SHOWN = 5;
    private static final int REDRAW_MS = 40;
    /** Sliding a piece on can give one or two. */
    private static final int DROPOUTS_EXCUSED = 2;

    private final Bench bench;
    private final Terminal terminal;
    private final int bounceMs;
    private final Consumer<String> log;
    private final Deque<String> recent = new ArrayDeque<>();
    private Tally tally;

    /** @param log takes each edge as a line, where the screen cannot be redrawn */
    public Watch(Bench bench, Terminal terminal, int bounceMs, Consumer<String> log) {
        this.bench = bench;
        this.terminal = terminal;
        this.bounceMs = bounceMs;
        this.log = log;
        tally = new Tally(bounceMs);
    }

    public Report run(Person person, long forMs) {
        bench.observe(this::note);
        person.hear(new Request.Wander());
        if (terminal.attended() && !terminal.redraws()) {
            terminal.say("Watching. Press Enter to stop and see the counts.");
        }
        long startMs = bench.nowMs();
        long drawAtMs = 0;
        List<Long> mirrored = List.of();
        while (bench.nowMs() - startMs < forMs
                && person.reply().map(this::goesOnAfter).orElse(true)) {
            bench.tick();
            List<Long> lights = List.of(bench.occupied(), troubled());
            if (!lights.equals(mirrored)) {
                mirrored = lights;
                mirror(lights.get(0), lights.get(1));
                terminal.pose(new Instruction(
                        "Watching",
                        "Move pieces and tap the board. A square that keeps dropping out is marked. Press Enter to stop.",
                        lights.get(1),
                        true,
                        List.of(),
                        false));
            }
            if (terminal.redraws() && bench.nowMs() >= drawAtMs) {
                drawAtMs = bench.nowMs() + REDRAW_MS;
                terminal.draw(page());
            }
        }
        return report();
    }

    private boolean goesOnAfter(String line) {
        if (line.equals("r")) {
            tally = new Tally(bounceMs);
            recent.clear();
        } else if (bench.device() instanceof VirtualDevice board && line.matches("[a-h][1-8]")) {
            board.setSquare(Squares.parse(line), !Squares.has(board.pieces(), Squares.parse(line)));
        }
        return !line.isEmpty() && !line.startsWith("q");
    }

    private void note(BoardEvent event) {
        String what = "all sensors read afresh";
        if (event instanceof BoardEvent.Edge edge) {
            int square = bench.wiring().squareOf(edge.sensor());
            boolean occupied = bench.wiring().occupied(edge.occupied());
            what = "%s%s  %-5s %s"
                    .formatted(
                            occupied ? "+" : "-",
                            Squares.name(square),
                            bench.parts().reed(square),
                            tally.edge(edge.atMs(), square, occupied));
        } else if (event instanceof BoardEvent.Button button) {
            what = button.down() ? "press" : "release";
        } else if (event instanceof BoardEvent.Link link) {
            what = link.up() ? "link up" : "link down: " + Words.printable(link.detail());
        }
        String line = String.format(Locale.ROOT, "%9.3f s  %s", event.atMs() / 1000.0, what)
                .stripTrailing();
        recent.addLast(line.substring(0, Math.min(line.length(), Layout.WIDTH)));
        if (recent.size() > EDGES_SHOWN) {
            recent.removeFirst();
        }
        if (!terminal.redraws()) {
            log.accept(line);
        }
    }

    private void mirror(long occupied, long troubled) {
        bench.show(bench.wiring().encode(Frame.of(light -> {
            boolean lit = light < Squares.COUNT && Squares.has(occupied, light);
            return !lit ? 0 : Squares.has(troubled, light) ? Bench.DIM << 16 : Bench.DIM << 8;
        })));
    }

    private long troubled() {
        return Squares.setOf(
                IntStream.range(0, Squares.COUNT).filter(square -> tally.dropouts(square) > DROPOUTS_EXCUSED));
    }

    private List<String> page() {
        List<String> page = new ArrayList<>(List.of(
                "%s   Button %s (presses: %d)   %d of 64 squares have changed"
                        .formatted(
                                bench.isUp() ? "Link up" : terminal.paint(Ink.RED, "LINK DOWN"),
                                bench.buttonDown() ? "DOWN" : "up",
                                bench.presses(),
                                Long.bitCount(tally.seen())),
                ""));
        page.addAll(grid(terminal::paint));
        page.add("");
        page.addAll(recent);
        page.addAll(Collections.nCopies(EDGES_SHOWN - recent.size() + 1, ""));
        page.add("Enter: stop     r Enter: reset the counts"
                + (bench.device() instanceof VirtualDevice ? "     e4 Enter: lift or place a piece" : ""));
        return page;
    }

    private List<String> grid(BiFunction<Ink, String, String> paint) {
        long occupied = bench.occupied();
        List<String> grid = Layout.grid(9, square -> {
            String mark = Squares.has(occupied, square) ? "#" : Squares.has(tally.seen(), square) ? "o" : ".";
            int bounces = tally.bounces(square);
            int dropouts = tally.dropouts(square);
            String cell =
                    " %s %-6s".formatted(mark, bounces + dropouts == 0 ? "" : brief(bounces) + "/" + brief(dropouts));
            return dropouts > 0
                    ? paint.apply(Ink.RED, cell)
                    : Squares.has(occupied, square) ? paint.apply(Ink.GREEN, cell) : cell;
        });
        grid.replaceAll(String::stripTrailing);
        grid.add("    # piece    o empty, has changed    . empty    2/1 bounces/dropouts");
        return grid;
    }

    static String brief(int count) {
        return count > 99 ? "++" : Integer.toString(count);
    }

    private Report report() {
        Repairs repairs = new Repairs(bench.parts());
        List<Finding> faults = Arrays.stream(Squares.each(troubled()))
                .mapToObj(square -> repairs.of(new Fault(Fault.Kind.CHATTER, square)))
                .toList();
        Report report = new Report(
                tally.seen() == 0
                        ? Check.notTested("squares", "no sensor changed")
                        : Check.of(
                                "squares", Long.bitCount(tally.seen()) + " of 64 changed, and none chatters", faults));
        if (bench.losses() > 0) {
            report.add(Check.fail(
                    "link",
                    Finding.of(
                            "link-lost",
                            "the board",
                            "The link dropped while it was watched.",
                            "Check the cables, and run 'qboard diag'.")));
        }
        ObjectNode squares = report.figures().put("presses", bench.presses()).putObject("squares");
        for (int square = 0; square < Squares.COUNT; square++) {
            squares.putObject(Squares.name(square))
                    .put("occupied", Squares.has(bench.occupied(), square))
                    .put("edges", tally.edges(square))
                    .put("bounces", tally.bounces(square))
                    .put("dropouts", tally.dropouts(square));
        }
        return report.note(grid((ink, text) -> text));
    }
}
