package qboard.diag.bench;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import qboard.board.Ticker;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;

/** Follows instructions at a virtual board. Like anyone else, it can only move pieces, look, and type. */
public final class SimulatedPerson implements Person {
    private static final int MOVE_MS = 120;
    private static final int REST_MS = 400;
    /** How long it waits for a test to move on by itself before pressing Enter. */
    private static final int PATIENCE_MS = 800;

    private static final int WHITE_KING = 4;

    private final VirtualDevice board;
    private final Ticker ticker;
    private final Supplier<Optional<String>> onlooker;
    private final Deque<Action> plan = new ArrayDeque<>();
    private long lastActedMs;
    private boolean wandering;

    private record Action(int afterMs, Supplier<Optional<String>> act) {}

    /** What the {@code onlooker} types lets them skip or stop. */
    public SimulatedPerson(VirtualDevice board, Ticker ticker, Supplier<Optional<String>> onlooker) {
        this.onlooker = onlooker;
        this.board = board;
        this.ticker = ticker;
    }

    @Override
    public void hear(Request request) {
        plan.clear();
        wandering = request instanceof Request.Wander;
        lastActedMs = ticker.nowMs();
        if (request instanceof Request.Arrange arrange) {
            arrange(arrange.squares(), arrange.pieces());
            type(PATIENCE_MS, () -> "");
        } else if (request instanceof Request.CoverLight) {
            long lit = Sights.litSquares(board.shown());
            arrange(lit, List.of(WHITE_KING));
            type(PATIENCE_MS, () -> String.join(" ", Squares.names(lit)));
        } else if (request instanceof Request.PressButton) {
            move(MOVE_MS, () -> board.setButton(true));
            move(MOVE_MS, () -> board.setButton(false));
            type(PATIENCE_MS, () -> "");
        } else if (request instanceof Request.Answer answer) {
            type(2 * PATIENCE_MS, () -> answer.onSeeing().apply(board.shown()));
        } else {
            for (int square = 0; square < Squares.COUNT; square++) {
                arrange(Squares.bit(square), List.of(WHITE_KING));
                move(REST_MS, () -> {});
            }
            type(PATIENCE_MS, () -> "");
        }
    }

    @Override
    public Optional<String> reply() {
        if (plan.isEmpty() || ticker.nowMs() < lastActedMs + plan.element().afterMs()) {
            return onlooker.get().filter(line -> !line.isEmpty() || wandering);
        }
        lastActedMs = ticker.nowMs();
        return plan.remove().act().get();
    }

    private void arrange(long squares, List<Integer> pieces) {
        move(MOVE_MS, () -> Arrays.stream(Squares.each(board.pieces())).forEach(from -> board.setSquare(from, false)));
        move(MOVE_MS, () -> {
            int taken = 0;
            for (int square : Squares.each(squares)) {
                board.place(square, pieces.get(taken++ % pieces.size()));
            }
        });
    }

    private void move(int afterMs, Runnable move) {
        plan.add(new Action(afterMs, () -> {
            move.run();
            return Optional.empty();
        }));
    }

    private void type(int afterMs, Supplier<String> line) {
        plan.add(new Action(afterMs, () -> Optional.of(line.get())));
    }
}
