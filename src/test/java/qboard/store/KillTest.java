package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Variant;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.text.Words;

/** Kills the real service in mid-game. {@code -Dkills=200} makes it the long run, and {@code -Dseed} another. */
class KillTest {
    private static final int KILLS = Integer.getInteger("kills", 6);
    private static final long SEED = Long.getLong("seed", 0);
    private static final int KILLS_A_GAME = 5;
    private static final int MOST_STEPS = 16;

    @TempDir
    Path folder;

    private final Witness witness = new Witness();
    private final Map<String, Integer> tally = new TreeMap<>();
    private SlowDisk disk;
    private Path data;

    @Test
    void nothingThatWasShownIsLost() throws IOException, InterruptedException {
        data = folder.resolve("data");
        disk = new SlowDisk(folder, data);
        Files.writeString(folder.resolve("qboard.toml"), Witness.CLOCK + Players.TIMERS);
        RunningService service = start();
        try {
            for (int kill = 0; kill < KILLS; kill++) {
                Random random = new Random(new SplittableRandom(SEED << 32 | kill).nextLong());
                boolean over = !service.state().path("result").asText().equals("*");
                if (kill % KILLS_A_GAME == 0 || over) {
                    beginGame(service, kill / KILLS_A_GAME % 3 == 1 ? Variant.ENTANGLEMENT : Variant.CAT);
                }
                playUntilKilled(service, random);
                SlowDisk.Fate fate = SlowDisk.Fate.values()[kill % SlowDisk.Fate.values().length];
                count(disk.hasUnsyncedBytes() ? "unsynced bytes " + Words.id(fate) : "all synced");
                count(witness.shown().path("variant").asText());
                count(witness.teleportOwed() ? "teleport owed" : "nothing owed");
                disk.settle(fate, random);

                service = start();
                check(
                        service.await(state -> state.path("alerts").isEmpty()),
                        "after kill " + kill + ", with the log's end " + Words.id(fate));
            }
        } finally {
            service.close();
        }
        System.out.println(KILLS + " kills: " + tally);
        assertThat(data).isDirectoryNotContaining("glob:**damaged*");
    }

    private RunningService start() throws IOException {
        List<String> play = RunningService.qboard("play", "--board", "virtual", "--port", "0");
        play.addAll(List.of("--data", data.toString(), "--config", folder + "/qboard.toml"));
        // A process that is killed while it starts may leave temporary files.
        play.add(1, "-Djava.io.tmpdir=" + folder);
        return RunningService.start(disk.under(play), folder.resolve("stderr"));
    }

    private void beginGame(RunningService service, Variant variant) {
        service.command("new " + variant.id());
        RunningService.ok(service.post("/api/arrange", ""));
        witness.forgetClocks();
        players(service, service::events, new Random(0)).play("e2e4 d7d5 c2c4 f7f5");
    }

    /** The kill comes a random time into a random step, mostly while that step's effect is being stored. */
    private void playUntilKilled(RunningService service, Random random) {
        AtomicInteger stepsLeft = new AtomicInteger(1 + random.nextInt(MOST_STEPS));
        Executor later = CompletableFuture.delayedExecutor(
                random.nextInt(random.nextInt(4) == 0 ? 500 : 80), TimeUnit.MILLISECONDS);
        AtomicBoolean killed = new AtomicBoolean();
        Runnable kill = () -> {
            killed.set(true);
            service.process().destroyForcibly();
        };
        witness.watch(service);
        try {
            Players.Hands hands = event -> {
                if (stepsLeft.decrementAndGet() == 0) {
                    later.execute(kill);
                }
                witness.saw(service.events(event));
            };
            Players players = players(service, hands, new Random(random.nextLong()));
            while (players.game().ending().isEmpty()) {
                players.playAny();
            }
            kill.run();
        } catch (CompletionException connectionLost) {
            if (!killed.get()) {
                throw connectionLost;
            }
        }
        service.process().onExit().join();
    }

    private Players players(RunningService service, Players.Hands hands, Random random) {
        return new Players(service, hands, random, (game, choices, state) -> witness.readClocks(service));
    }

    private void check(JsonNode resumed, String when) {
        try {
            witness.check(resumed);
        } catch (AssertionError e) {
            throw new AssertionError(when + ", the state " + witness.shown() + " came back as " + resumed, e);
        }
    }

    private void count(String circumstance) {
        tally.merge(circumstance, 1, Integer::sum);
    }
}
