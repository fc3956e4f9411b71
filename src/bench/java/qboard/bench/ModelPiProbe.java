package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import qboard.board.Frame;
import qboard.board.Ticker;
import qboard.board.pi.PiRig;
import qboard.chess.Squares;
import qboard.config.Config;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.table.WarmUp;
import qboard.testing.Log;

/**
 * Times lifts on a Pi's matrix, made of chip models: from the reed's edge to the end of the strip's signal. A line of
 * input names a move, and the answer is the milliseconds until its target was lit. The argument is a data folder for
 * qboard; with none, {@link LatencyFloor} is the host.
 */
public final class ModelPiProbe {
    /** Long enough for the scan to have slowed down, as it has when a player picks a piece up. */
    private static final long REST_NS = TimeUnit.MILLISECONDS.toNanos(130);

    /** Edges fall anywhere in the scan. */
    private static final int SPREAD_NS = 24_000_000;

    private record Latched(Frame frame, long atNs) {}

    private final Random random = new Random(1);
    private final Log<Latched> lights = new Log<>();
    private final PiRig rig;

    private ModelPiProbe(PiRig rig) {
        this.rig = rig;
        rig.watchLights((frame, atNs) -> lights.add(new Latched(frame, atNs)));
    }

    public static void main(String[] args) {
        Config config = ModelPiService.config("matrix");
        Game game = Game.start(Variant.ENTANGLEMENT).play(LatencyBenchmark.OPENING);
        PiRig rig = new PiRig(config);
        rig.occupy(game.state().occupied());
        ModelPiProbe probe = new ModelPiProbe(rig);
        if (args.length == 0) {
            LatencyFloor.serve(rig.device(Ticker.system()));
        } else {
            ModelPiService.start(config, rig, game, Path.of(args[0]));
            WarmUp.start();
        }
        System.out.println(LatencyFloor.READY);
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(move -> System.out.println(probe.lift(move)));
    }

    private double lift(String move) {
        String from = move.substring(0, 2);
        int target = Squares.parse(move.substring(2));
        LockSupport.parkNanos(
                Math.max(0, rig.occupiedAtNs() + REST_NS - System.nanoTime()) + random.nextInt(SPREAD_NS));
        if (rig.lights().rgb(target) != 0) {
            throw new IllegalStateException("the target of " + move + " is lit before the lift");
        }
        int before = lights.size();
        rig.lift(from);
        Latched answer = lights.await(before, each -> each.frame.rgb(target) != 0, "the target of " + move);
        double millis = (answer.atNs - rig.occupiedAtNs()) / 1e6;
        rig.place(from);
        return millis;
    }
}
