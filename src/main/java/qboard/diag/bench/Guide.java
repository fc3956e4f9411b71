package qboard.diag.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.diag.Instruction;
import qboard.diag.Terminal;
import qboard.diag.report.Ink;
import qboard.diag.report.Layout;
import qboard.text.Words;

/** Gives one instruction at a time, and waits until it has been carried out. */
public final class Guide {
    /** For a step that only Enter ends. */
    public static final LongPredicate ON_ENTER = closed -> false;

    /** Longer than a dropout, and shorter than any lift by hand. */
    private static final int LIFT_MS = 40;

    private static final int SETTLE_MS = 200;
    private static final int READ_MS = 300;
    private static final int REDRAW_MS = 40;

    private final Bench bench;
    private final Person person;
    private final Terminal terminal;
    private boolean quit;

    /**
     * One instruction.
     *
     * @param wanted the squares to mark on the screen
     * @param words what may be typed besides the usual keys
     * @param mapped whether the configuration can be trusted to say where a sensor is
     */
    public record Step(
            Title title, String text, Request request, long wanted, Predicate<String> words, boolean mapped) {
        public static Step arrange(Title title, String text, long squares, List<Integer> pieces) {
            return new Step(title, text, new Request.Arrange(squares, pieces), squares, word -> false, true);
        }

        public Step accepting(Predicate<String> more) {
            return new Step(title, text, request, wanted, more, mapped);
        }

        public Step unmapped() {
            return new Step(title, text, request, wanted, words, false);
        }
    }

    /** How a step ended. The word is what was typed, if it was one of the step's own. */
    public record Done(Reading reading, String word) {}

    public Guide(Bench bench, Person person, Terminal terminal) {
        this.bench = bench;
        this.person = person;
        this.terminal = terminal;
    }

    /**
     * Ends on Enter, or once the closed sensors have come to be as expected and stayed so. Empty if it is skipped.
     */
    public Optional<Done> perform(Step step, LongPredicate arrived) {
        if (quit) {
            return Optional.empty();
        }
        person.hear(step.request());
        // Only the steps of a survey take words, and each of those takes "b".
        terminal.pose(new Instruction(
                step.title().plain(),
                step.text(),
                step.wanted(),
                step.mapped(),
                List.of(),
                step.words().test("b")));
        if (terminal.attended() && !terminal.redraws()) {
            terminal.print(page(step, ""));
        }
        Rest rest = new Rest(bench.nowMs());
        String complaint = "";
        long drawAtMs = 0;
        while (!rest.isOver(arrived.test(bench.closed()))) {
            if (terminal.redraws() && bench.nowMs() >= drawAtMs) {
                terminal.draw(page(step, complaint));
                drawAtMs = bench.nowMs() + REDRAW_MS;
            }
            bench.tick();
            if (!bench.isUp()) {
                terminal.say("Waiting for the board: " + bench.link().detail());
                bench.awaitLink();
                rest = new Rest(bench.nowMs());
            }
            Optional<String> line = person.reply();
            if (line.isPresent()) {
                if (skips(line.get())) {
                    return Optional.empty();
                } else if (line.get().isEmpty() || step.words().test(line.get())) {
                    bench.pass(SETTLE_MS);
                    return Optional.of(new Done(bench.read(READ_MS), line.get()));
                }
                complaint = Words.quoted(line.get()) + " means nothing here.";
            }
        }
        return Optional.of(new Done(bench.reading(), ""));
    }

    /** Asks until the answer is one of the choices, or the start of one. Empty if it is skipped. */
    public Optional<String> choose(String question, List<String> choices, Function<Frame, String> onSeeing) {
        while (true) {
            Optional<String> line = await(
                    new Instruction("", question, 0, true, choices, false), new Request.Answer(onSeeing), () -> false);
            Optional<String> choice = line.filter(typed -> !typed.isEmpty())
                    .flatMap(typed -> choices.stream()
                            .filter(word -> word.startsWith(typed))
                            .findFirst());
            if (line.isEmpty() || choice.isPresent()) {
                return choice;
            }
        }
    }

    public Optional<Boolean> confirm(String question, Predicate<Frame> onSeeing) {
        return choose(question, List.of("yes", "no"), frame -> onSeeing.test(frame) ? "yes" : "no")
                .map("yes"::equals);
    }

    public Optional<String> ask(String question, Function<Frame, String> onSeeing) {
        return await(
                new Instruction("", question, 0, true, List.of(), true), new Request.Answer(onSeeing), () -> false);
    }

    /** Waits for a line, or gives an empty one as soon as the request is met. Empty if it is skipped. */
    public Optional<String> await(String text, Request request, BooleanSupplier met) {
        return await(new Instruction("", text, 0, true, List.of(), false), request, met);
    }

    private Optional<String> await(Instruction asked, Request request, BooleanSupplier met) {
        if (quit) {
            return Optional.empty();
        }
        person.hear(request);
        terminal.pose(asked);
        if (terminal.attended()) {
            terminal.say(
                    asked.text() + (asked.choices().isEmpty() ? "" : " (" + String.join("/", asked.choices()) + ")"));
            terminal.prompt();
        }
        Optional<String> line = Optional.empty();
        while (line.isEmpty() && !met.getAsBoolean()) {
            bench.tick();
            line = person.reply();
        }
        if (terminal.attended() && (line.isEmpty() || person instanceof SimulatedPerson)) {
            terminal.print(List.of(line.orElse("")));
        }
        return Optional.of(line.orElse("")).filter(typed -> !skips(typed));
    }

    private boolean skips(String line) {
        quit |= line.equals("q") || line.equals("quit");
        return quit || line.equals("s") || line.equals("skip");
    }

    private List<String> page(Step step, String complaint) {
        long occupied = step.mapped() ? bench.occupied() : 0;
        List<String> page = new ArrayList<>(List.of(step.title().withBar(), ""));
        List<String> grid = Layout.grid(3, square -> {
            boolean read = Squares.has(occupied, square);
            if (Squares.has(step.wanted(), square)) {
                return read ? terminal.paint(Ink.GREEN, "[#]") : terminal.paint(Ink.YELLOW, "[ ]");
            }
            return read ? " # " : " . ";
        });
        grid.set(1, grid.get(1) + "     [ ]  a piece goes here");
        grid.set(2, grid.get(2) + (step.mapped() ? "      #   the sensor reports a piece" : ""));
        page.addAll(grid);
        page.add("");
        page.addAll(Layout.hanging("", step.text()));
        while (terminal.redraws() && page.size() < Terminal.PAGE_ROWS - 2) {
            page.add("");
        }
        page.add(terminal.paint(Ink.RED, complaint));
        page.add("Enter: it is done     s Enter: skip this stage     q Enter: stop");
        return page;
    }

    /** Follows a piece from being lifted, through its landing, to the end of a reading. */
    private final class Rest {
        private static final long NOT_YET = -1;

        private long lastArrivedMs;
        private long landedMs = NOT_YET;
        private boolean lifted;
        private boolean settled;

        Rest(long nowMs) {
            lastArrivedMs = nowMs;
        }

        boolean isOver(boolean arrived) {
            long nowMs = bench.nowMs();
            if (!arrived) {
                if (nowMs - lastArrivedMs >= LIFT_MS) {
                    lifted = true;
                    settled = false;
                    landedMs = NOT_YET;
                }
                return false;
            }
            lastArrivedMs = nowMs;
            if (lifted && landedMs == NOT_YET) {
                landedMs = nowMs;
            }
            if (lifted && !settled && nowMs - landedMs >= SETTLE_MS) {
                settled = true;
                bench.beginReading();
            }
            return settled && nowMs - landedMs >= SETTLE_MS + READ_MS;
        }
    }
}
