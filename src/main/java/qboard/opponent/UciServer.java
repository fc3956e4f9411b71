package qboard.opponent;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.variant.Ply;

/** Offers the built-in computer to a program that speaks UCI. docs/opponents.md says what it adds for the variants. */
public final class UciServer {
    private static final long USUAL_MS = 2_000;
    private static final int MOVES_LEFT = 40;

    private final PrintWriter out;
    private final String version;
    private final Opponent opponent = new Opponent(new SplittableRandom().nextLong());
    private Variant variant;
    private int level = Opponent.LEVELS;
    private @Nullable Game game;
    private @Nullable Move owed;
    private @Nullable Thread search;
    private CountDownLatch stop = new CountDownLatch(1);

    public UciServer(Variant variant, String version, PrintWriter out) {
        this.variant = variant;
        this.version = version;
        this.out = out;
        this.game = Game.start(variant);
    }

    /** Returns at {@code quit}. At the end of the input, a search with a limit is finished first. */
    public void serve(Iterator<String> lines) throws InterruptedException {
        boolean endless = false;
        while (lines.hasNext()) {
            List<String> words = Words.split(lines.next());
            String command = words.isEmpty() ? "" : words.get(0);
            if (Set.of("stop", "quit", "go").contains(command)) {
                finish(true);
            }
            if (command.equals("quit")) {
                return;
            }
            endless = command.equals("go") ? words.contains("infinite") : endless;
            try {
                take(command, words);
            } catch (InputException e) {
                out.println("info string " + e.getMessage());
            }
        }
        finish(endless);
    }

    private void take(String command, List<String> words) {
        switch (command) {
            case "uci" -> {
                out.println("id name qboard " + version);
                out.println("id author the qboard contributors");
                out.println("option name UCI_Variant type combo default " + variant.id()
                        + Stream.of(Variant.values())
                                .map(each -> " var " + each.id())
                                .collect(Collectors.joining()));
                out.println("option name Level type spin default %d min 1 max %1$d".formatted(Opponent.LEVELS));
                out.println("uciok");
            }
            case "isready" -> out.println("readyok");
            case "setoption" -> set(Words.lower(after(words, "name", "value")), after(words, "value", ""));
            case "position" -> position(words);
            case "go" -> go(words);
            default -> {}
        }
    }

    private void set(String option, String value) {
        if (option.equals("uci_variant")) {
            variant = value.equalsIgnoreCase("chess") ? Variant.CLASSIC : Variant.parse(value);
            position(List.of());
        } else if (option.equals("level")) {
            level = Integer.parseInt(Words.choice(
                    IntStream.rangeClosed(1, Opponent.LEVELS)
                            .mapToObj(String::valueOf)
                            .toList(),
                    value));
        }
    }

    /** After a fault there is no position, so that no move is given for the one before. */
    private void position(List<String> words) {
        game = null;
        String moves = after(words, "moves", "");
        String last = moves.substring(moves.lastIndexOf(' ') + 1);
        boolean owes = last.endsWith("~?");
        Game played = Game.start(variant, words.contains("fen") ? after(words, "fen", "moves") : null)
                .play(owes ? moves.substring(0, moves.length() - last.length()) : moves);
        owed = owes ? played.owed(last.replace("~?", "")) : null;
        game = played;
    }

    private void go(List<String> words) {
        Game from = game;
        if (from == null || from.state().legalMoves().isEmpty()) {
            out.println("bestmove 0000");
            return;
        }
        String side = from.state().toMove() == Side.WHITE ? "w" : "b";
        boolean endless = words.contains("infinite");
        long limitMs = endless
                ? Integer.MAX_VALUE
                : number(words, "movetime")
                        .or(() -> number(words, side + "time")
                                .map(left -> Math.min(
                                        left / 2,
                                        left / MOVES_LEFT
                                                + number(words, side + "inc").orElse(0L) / 2)))
                        .orElse(USUAL_MS);
        Move attempt = owed;
        int strength = level;
        CountDownLatch told = new CountDownLatch(1);
        stop = told;
        search = Threads.daemon("uci", () -> {
            BooleanSupplier cancelled = () -> told.getCount() == 0;
            Ply best = attempt == null
                    ? new Ply.Played(opponent.choose(from, strength, limitMs, cancelled))
                    : new Ply.Teleported(attempt, opponent.chooseTeleport(from, attempt, strength, limitMs, cancelled));
            while (endless && !cancelled.getAsBoolean()) {
                LockSupport.parkNanos(1_000_000);
            }
            out.println("bestmove " + best);
        });
        search.start();
    }

    private void finish(boolean now) throws InterruptedException {
        if (now) {
            stop.countDown();
        }
        if (search != null) {
            search.join();
        }
    }

    private static Optional<Long> number(List<String> words, String key) {
        return Words.split(after(words, key, "")).stream()
                .findFirst()
                .filter(word -> word.matches("[0-9]{1,9}"))
                .map(Long::valueOf);
    }

    /** The words that follow a key, up to another. */
    private static String after(List<String> words, String key, String end) {
        return words.stream()
                .dropWhile(word -> !word.equals(key))
                .skip(1)
                .takeWhile(word -> !word.equals(end))
                .collect(Collectors.joining(" "));
    }
}
