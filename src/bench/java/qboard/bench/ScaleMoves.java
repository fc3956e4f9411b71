package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.coin.SystemCoin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.store.GameStore;
import qboard.table.Table;
import qboard.text.Words;
import qboard.trace.TraceFiles;
import qboard.variant.Ply;
import qboard.web.Extension;
import qboard.web.Site;
import qboard.web.WebServer;

/**
 * A service that makes moves with its own hands, one step for each line of input, while the benchmark listens as its
 * page. So all of its processor time is the cost of a move: referee, lights, trace, database and the states that are
 * pushed. The argument is a folder to work in.
 */
public final class ScaleMoves {
    private static final int EARLY = 20;
    private static final int LATE = 2_000;
    private static final int MOVES = 20;
    private static final int ROUNDS = 8;
    private static final int WARM_UP_ROUNDS = 6;
    private static final int STEP_MS = 1_000;

    private ScaleMoves() {}

    /** Code that is not yet compiled is slow at any length, which would hide what grows. */
    static void warmUp(Program service) throws IOException {
        for (Variant variant : Variant.values()) {
            for (int round = 1; round <= WARM_UP_ROUNDS; round++) {
                millisForAMove(service, variant, round % 2 == 0 ? LATE : EARLY, steps(variant, -round));
            }
        }
    }

    /** The two lengths take turns, with the same moves from the same position. Gives the ratio. */
    static double compare(Program service, Variant variant) throws IOException {
        List<Double> early = new ArrayList<>();
        List<Double> late = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            List<String> steps = steps(variant, round);
            early.add(millisForAMove(service, variant, EARLY, steps));
            late.add(millisForAMove(service, variant, LATE, steps));
        }
        double earlyMs = Times.percentile(early, 50);
        double lateMs = Times.percentile(late, 50);
        System.out.printf(
                Locale.ROOT,
                "a move in %s: %.2f ms at ply 20, %.2f ms at ply 2,000, ratio %.2f%n",
                variant.id(),
                earlyMs,
                lateMs,
                lateMs / earlyMs);
        return lateMs / earlyMs;
    }

    /** A lift, a landing, and the rest after which the move is announced. */
    private static List<String> steps(Variant variant, int seed) {
        Random random = new Random(seed);
        List<String> steps = new ArrayList<>();
        Game game = ScaleGames.reaching(variant, EARLY).game();
        while (game.length() < EARLY + MOVES) {
            Move move = ScaleGames.quietMove(game, random);
            steps.addAll(List.of("-" + Squares.name(move.from()), "+" + Squares.name(move.to()), "rest"));
            game = game.play(new Ply.Played(move));
        }
        return steps;
    }

    private static double millisForAMove(Program service, Variant variant, int plies, List<String> steps)
            throws IOException {
        try (OpenPage page = new OpenPage(service.ask(variant.id() + " " + plies))) {
            page.awaitState(0);
            double before = service.workSeconds();
            for (String step : steps) {
                int heard = page.statesHeard();
                service.tell(step);
                page.awaitState(heard);
            }
            double seconds = service.workSeconds() - before;
            if (page.awaitState(page.statesHeard() - 1).path("moves").size() != plies + MOVES) {
                throw new IllegalStateException("the moves were not read: " + steps);
            }
            service.ask("close");
            return 1e3 * seconds / MOVES;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            List<String> words = Words.split(line);
            GameRecord start = ScaleGames.reaching(Variant.parse(words.get(0)), Integer.parseInt(words.get(1)));
            serve(start, Files.createTempDirectory(Path.of(args[0]), "data"), lines);
            System.out.println("closed");
        }
    }

    private static void serve(GameRecord start, Path data, BufferedReader lines) throws IOException {
        HandsBoard board = new HandsBoard(start.game().state().occupied(), () -> {});
        SystemCoin coin = new SystemCoin();
        try (GameStore store = new GameStore(data);
                TraceFiles trace = TraceFiles.in(data);
                Table table = new Table(
                        new Referee(start, Settings.DEFAULT),
                        new Table.Ports(new WiredBoard(board, Wiring.DEFAULT), coin, store, trace, board))) {
            table.start();
            table.settled().join();
            Site site = new Site(table, Optional.empty(), coin.source(), data, Extension.NONE);
            try (WebServer server = new WebServer(site, "127.0.0.1", 0)) {
                // What the start left behind is no cost of a move.
                System.gc();
                System.out.println(server.url());
                for (String step = lines.readLine(); step != null && !step.equals("close"); step = lines.readLine()) {
                    board.passTo(board.nowMs() + STEP_MS);
                    if (HandsBoard.isEdge(step)) {
                        board.report(step);
                    } else {
                        table.settled().join();
                    }
                }
            }
        }
    }
}
