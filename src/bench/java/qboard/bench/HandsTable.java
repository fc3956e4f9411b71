package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.chess.Squares;
import qboard.coin.Coin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.table.Recorder;
import qboard.table.Table;
import qboard.trace.TraceFiles;

/**
 * Plays traces on a real table, and times its loop. It must run on the release's jar too, so it uses only what that
 * had. A line of input is a trace, and the answer has the nanoseconds of each edge, those of the timers that ran between
 * edges, and the moves that were read. The argument is a folder for the table's own trace.
 */
public final class HandsTable implements Recorder {
    static final String FIELDS = ";";

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int LAST_REST_MS = 4_000;

    private final Recorder trace;
    private final Semaphore answered = new Semaphore(0);
    private final HandsBoard board = new HandsBoard(Squares.START, this::frameSent);
    private final StringJoiner edges = new StringJoiner(" ");
    private final StringJoiner timers = new StringJoiner(" ");

    // The loop's own. The nanoseconds are of its processor time.
    private boolean answering;
    private long edgeNs;
    private long frameNs;
    private long turnNs;

    private HandsTable(Recorder trace) {
        this.trace = trace;
    }

    public static void main(String[] args) {
        try (TraceFiles trace = TraceFiles.in(Path.of(args[0]))) {
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(game -> System.out.println(new HandsTable(trace).play(List.of(game.split(FIELDS)))));
        }
    }

    private String play(List<String> lines) {
        Variant variant = Variant.parse(lines.get(0).substring("variant ".length()));
        Referee referee = new Referee(GameRecord.of(Game.start(variant)), Settings.DEFAULT);
        Table.Ports ports =
                new Table.Ports(new WiredBoard(board, Wiring.DEFAULT), coin(lines.get(1)), record -> {}, this, board);
        try (Table table = new Table(referee, ports)) {
            table.admit(scene -> shown());
            table.start();
            table.settled().join();
            for (String line : lines.subList(2, lines.size())) {
                int space = line.indexOf(' ');
                String event = line.substring(space + 1);
                pass(table, Long.parseLong(line.substring(0, space)));
                board.report(event);
                if (HandsBoard.isEdge(event)) {
                    answered.acquireUninterruptibly();
                }
                table.settled().join();
            }
            pass(table, board.nowMs() + LAST_REST_MS);
            List<String> moves = table.scene().view().record().game().moves();
            return edges + FIELDS + timers + FIELDS + String.join(" ", moves);
        }
    }

    /** A live table does what falls due before the next edge comes. That is timed apart, so no work can hide there. */
    private void pass(Table table, long untilMs) {
        long beforeNs = turnNs;
        board.passTo(untilMs);
        table.settled().join();
        timers.add(Long.toString(turnNs - beforeNs));
    }

    private static Coin coin(String line) {
        Iterator<String> sides = List.of(line.split(" ")).listIterator(1);
        return new Coin() {
            @Override
            public String source() {
                return "list";
            }

            @Override
            public boolean toss() {
                return sides.hasNext() && sides.next().equals("heads");
            }
        };
    }

    @Override
    public void begin(GameRecord start, Settings settings) {
        trace.begin(start, settings);
    }

    /** The loop tells its recorder of an input before anyone else. */
    @Override
    public void record(long atMs, Input input) {
        if (input instanceof Input.Edge) {
            answering = true;
            frameNs = 0;
            edgeNs = THREADS.getCurrentThreadCpuTime();
        }
        trace.record(atMs, input);
    }

    private void frameSent() {
        frameNs = THREADS.getCurrentThreadCpuTime();
    }

    /** No frame is sent if it is the same as the last, and then the edge is answered once its scene is published. */
    private void shown() {
        if (answering) {
            answering = false;
            edges.add(Long.toString((frameNs == 0 ? THREADS.getCurrentThreadCpuTime() : frameNs) - edgeNs));
            answered.release();
        }
    }

    @Override
    public void saw(long atMs, View view) {
        trace.saw(atMs, view);
        turnNs = THREADS.getCurrentThreadCpuTime();
    }
}
