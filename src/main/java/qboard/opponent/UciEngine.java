package qboard.opponent;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.game.MoveSource;
import qboard.game.Variant;
import qboard.text.Message;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.variant.Ply;

/** A program that speaks UCI. It is started for its first move, and afresh after any fault. */
public final class UciEngine implements MoveSource {
    /** A Pi takes seconds to load an engine's network. */
    private static final long GRACE_MS = 15_000;

    private static final Pattern ELO_RANGE = Pattern.compile("option name UCI_Elo .* min (\\d{1,5}) max (\\d{1,5}).*");
    private static final Pattern WANTED = Pattern.compile("(uciok|bestmove|option name UCI_Elo)\\b.*");
    private static final String GONE = "";
    private static final int LINES_KEPT = 16;

    /** For an engine with no limit of its own, a rough guess at what a ply of search is worth. */
    private static final int ELO_A_PLY = 200;

    private static final int ELO_OF_NO_SEARCH = 1_000;

    private final String name;
    private final Path program;
    private volatile @Nullable Process process;
    private BlockingQueue<String> said = new LinkedBlockingQueue<>();
    private Optional<MatchResult> eloRange = Optional.empty();

    public UciEngine(String name, Path program) {
        this.name = name;
        this.program = program;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public OptionalLong graceMs() {
        return OptionalLong.of(GRACE_MS);
    }

    @Override
    public Ply choose(Turn turn) throws Failure, InterruptedException {
        if (turn.game().variant() != Variant.CLASSIC) {
            throw new Failure(Message.of("engine.classic-only", name));
        }
        boolean answered = false;
        try {
            Ply ply = search(started(), turn);
            answered = true;
            return ply;
        } finally {
            // Whatever it is still doing would be taken for the next answer.
            if (!answered) {
                close();
            }
        }
    }

    private Ply search(Process engine, Turn turn) throws Failure, InterruptedException {
        Game game = turn.game();
        int elo = turn.level();
        String depth = "";
        if (eloRange.isPresent()) {
            int limited = Math.max(
                    Integer.parseInt(eloRange.get().group(1)),
                    Math.min(elo, Integer.parseInt(eloRange.get().group(2))));
            tell(engine, "setoption name UCI_LimitStrength value " + (elo != 0));
            tell(engine, "setoption name UCI_Elo value " + limited);
        } else if (elo != 0) {
            depth = " depth " + Math.max(1, (elo - ELO_OF_NO_SEARCH) / ELO_A_PLY);
        }
        tell(
                engine,
                "position " + game.fen().map(fen -> "fen " + fen).orElse("startpos")
                        + (game.length() == 0 ? "" : " moves " + String.join(" ", game.moves())));
        tell(engine, "go movetime " + Math.max(1, turn.limitMs()) + depth);
        List<String> answer = Words.split(await("bestmove"));
        String move = answer.size() > 1 ? answer.get(1) : "";
        return game.state().legalMoves().stream()
                .filter(legal -> legal.toString().equalsIgnoreCase(move))
                .<Ply>map(Ply.Played::new)
                .findFirst()
                .orElseThrow(() -> new Failure(Message.of("engine.illegal", name, Words.quoted(move))));
    }

    private Process started() throws Failure, InterruptedException {
        Process running = process;
        if (running != null && running.isAlive()) {
            return running;
        }
        Process engine;
        try {
            engine = new ProcessBuilder(program.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new Failure(Message.of("engine.missing", name));
        }
        process = engine;
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        said = lines;
        eloRange = Optional.empty();
        Threads.daemon("engine", () -> listen(engine, lines)).start();
        tell(engine, "uci");
        await("uciok");
        return engine;
    }

    private static void listen(Process engine, BlockingQueue<String> lines) {
        try (BufferedReader output = engine.inputReader(StandardCharsets.UTF_8)) {
            output.lines()
                    .map(String::strip)
                    .filter(line -> WANTED.matcher(line).matches() && lines.size() < LINES_KEPT)
                    .forEach(lines::add);
        } catch (IOException | UncheckedIOException closed) {
            // It was stopped.
        } finally {
            lines.add(GONE);
        }
    }

    /** The table's patience ends the wait, by an interrupt. */
    private String await(String word) throws Failure, InterruptedException {
        for (String line = said.take(); !line.equals(GONE); line = said.take()) {
            Matcher range = ELO_RANGE.matcher(line);
            if (range.matches()) {
                eloRange = Optional.of(range.toMatchResult());
            } else if (line.startsWith(word)) {
                return line;
            }
        }
        throw stopped();
    }

    private void tell(Process engine, String line) throws Failure {
        try {
            engine.outputWriter(StandardCharsets.UTF_8)
                    .append(line)
                    .append('\n')
                    .flush();
        } catch (IOException e) {
            throw stopped();
        }
    }

    private Failure stopped() {
        return new Failure(Message.of("engine.stopped", name));
    }

    @Override
    public void close() {
        Process engine = process;
        process = null;
        if (engine != null) {
            engine.descendants().forEach(ProcessHandle::destroyForcibly);
            engine.destroyForcibly();
        }
    }
}
