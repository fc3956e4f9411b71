package qboard.diag;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import qboard.diag.report.Ink;
import qboard.diag.report.Layout;
import qboard.text.Words;
import qboard.threads.Threads;

/**
 * Where instructions go and answers come from. Input stays in the terminal's line mode, so however the program ends
 * there is nothing to restore.
 */
public final class Terminal {
    /** What is left of 24 rows takes the prompt and the line that Enter adds. */
    public static final int PAGE_ROWS = 20;

    private static final String CLEAR = "\033[H\033[2J";

    private final PrintWriter screen;
    private final InputStream keyboard;
    private final Abilities abilities;
    private final Queue<String> typed = new java.util.concurrent.ConcurrentLinkedQueue<>();
    private boolean listening;
    private volatile boolean ended;
    private boolean promptUsed;
    private List<String> page = List.of();
    private volatile Instruction instruction = Instruction.NONE;
    private volatile long sensed;

    /** One that redraws can move its cursor. */
    public record Abilities(boolean attended, boolean redraws, boolean colour) {
        static final Abilities NONE = new Abilities(false, false, false);
    }

    Terminal(PrintWriter screen, InputStream keyboard, Abilities abilities) {
        this.screen = screen;
        this.keyboard = keyboard;
        this.abilities = abilities;
    }

    /** Standard input, and this writer on standard error. */
    public static Terminal system(PrintWriter err) {
        boolean attended = isTerminal(0) && isTerminal(2);
        return new Terminal(err, System.in, new Abilities(attended, attended && isSmart(), attended && allowsColour()));
    }

    /** One that is somewhere else, and whose lines come by {@link #type}. */
    public static Terminal remote(PrintWriter screen, Abilities abilities) {
        Terminal terminal = new Terminal(screen, InputStream.nullInputStream(), abilities);
        terminal.listening = true;
        return terminal;
    }

    /** Nobody is asked anything, and nothing is drawn. */
    public static Terminal unattended(PrintWriter err) {
        return new Terminal(err, InputStream.nullInputStream(), Abilities.NONE);
    }

    public static boolean colourOnStandardOutput() {
        return isTerminal(1) && allowsColour();
    }

    private static boolean isSmart() {
        return !System.getenv().getOrDefault("TERM", "dumb").equals("dumb");
    }

    private static boolean allowsColour() {
        return isSmart() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Java's own console is absent once standard output is redirected, as it is for {@code --json > FILE}. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(int descriptor) {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException noProc) {
            return System.console() != null;
        }
    }

    public Abilities abilities() {
        return abilities;
    }

    /** Whether there is someone to ask. */
    public boolean attended() {
        return abilities.attended();
    }

    public boolean redraws() {
        return abilities.redraws();
    }

    public String paint(Ink ink, String text) {
        return abilities.colour() ? ink.on(text) : text;
    }

    public void say(String text) {
        print(Layout.hanging("", text));
    }

    public void print(List<String> lines) {
        leavePage();
        lines.forEach(screen::println);
        screen.flush();
    }

    /** What is said and drawn, in a form for a page. */
    public void pose(Instruction next) {
        instruction = next;
    }

    public Instruction instruction() {
        return instruction;
    }

    void sense(long occupied) {
        sensed = occupied;
    }

    /** What the sensors of the board under test read. */
    public long sensed() {
        return sensed;
    }

    public void type(String line) {
        typed.add(Words.lower(line.strip()));
    }

    public void prompt() {
        screen.print("> ");
        screen.flush();
    }

    /** Fills the screen, leaving alone whatever is being typed below. */
    public void draw(List<String> lines) {
        if (lines.equals(page) && !promptUsed) {
            return;
        }
        boolean newPrompt = page.isEmpty() || promptUsed;
        StringBuilder text = new StringBuilder(page.isEmpty() ? CLEAR : "\0337\033[H");
        for (int row = 0; row < PAGE_ROWS; row++) {
            text.append(row < lines.size() ? lines.get(row) : "").append("\033[K\n");
        }
        screen.print(text.append(newPrompt ? "\033[J> " : "\0338"));
        screen.flush();
        page = lines;
        promptUsed = false;
    }

    void leavePage() {
        if (!page.isEmpty()) {
            screen.print(CLEAR);
            screen.flush();
            page = List.of();
        }
    }

    /** The next line in lower case, without waiting. The end of input reads as quitting. */
    public Optional<String> typed() {
        if (!attended()) {
            return Optional.empty();
        }
        if (!listening) {
            listening = true;
            Threads.daemon("keyboard", this::listen).start();
        }
        boolean over = ended;
        Optional<String> line = Optional.ofNullable(typed.poll());
        promptUsed |= line.isPresent();
        return over ? line.or(() -> Optional.of("q")) : line;
    }

    /** An Enter that came too late for one step must not answer the next. */
    public void forgetEnters() {
        promptUsed |= typed.removeIf(String::isEmpty);
    }

    private void listen() {
        try {
            BufferedReader lines = new BufferedReader(new java.io.InputStreamReader(keyboard, StandardCharsets.UTF_8));
            lines.lines().forEach(this::type);
        } catch (UncheckedIOException hungUp) {
            typed.add("q");
        } finally {
            ended = true;
        }
    }
}
