package qboard.testing;

import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.table.Archive;
import qboard.table.Recorder;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.Words;

/** A real table on a virtual board, with a clock that the test moves. */
public final class TableRig implements AutoCloseable {
    /** A multiple of every animation's step, so that each look sees a fresh frame. */
    public static final int STEP_MS = 120;

    private final AtomicLong nowMs = new AtomicLong();
    public final VirtualDevice device;
    public final Table table;

    public TableRig(GameRecord start, Coin coin, Archive archive, Recorder recorder) {
        device = new VirtualDevice(
                Wiring.DEFAULT, nowMs::get, start.game().state().occupied());
        table = new Table(
                new Referee(start, Settings.DEFAULT),
                new Table.Ports(new WiredBoard(device, Wiring.DEFAULT), coin, archive, recorder, nowMs::get));
        table.start();
    }

    /** A coin that gives these results, and fails after them. */
    public static Coin coin(String results) {
        Iterator<String> next = Words.split(results).iterator();
        return new Coin() {
            @Override
            public String source() {
                return "scripted";
            }

            @Override
            public boolean toss() throws CoinFailure {
                if (!next.hasNext()) {
                    throw new CoinFailure("the script has ended");
                }
                return next.next().equals("heads");
            }
        };
    }

    /** Steps as {@link Script} has them, each followed by a rest. */
    public void play(String steps) {
        for (String step : Words.split(steps)) {
            if (step.equals("!") || step.equals("_")) {
                device.setButton(true);
                pass(step.equals("!") ? STEP_MS : 14 * STEP_MS);
                device.setButton(false);
            } else if (step.startsWith(":")) {
                table.command(Input.Command.parse(step.substring(1).replace(',', ' ')))
                        .orTimeout(Await.PATIENCE_S, TimeUnit.SECONDS)
                        .join();
            } else {
                device.setSquare(Squares.parse(step.substring(1)), step.startsWith("+"));
            }
            settle();
            pass(4 * STEP_MS);
        }
    }

    public Scene pass(long ms) {
        skip(ms);
        return settle();
    }

    /** Moves the clock without waiting for the table. */
    public void skip(long ms) {
        nowMs.addAndGet(ms);
    }

    public Scene settle() {
        return table.settled().orTimeout(Await.PATIENCE_S, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        table.close();
    }
}
