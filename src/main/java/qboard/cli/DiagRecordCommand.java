package qboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import qboard.app.Hardware;
import qboard.board.Ticker;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.config.Config;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.store.DataFolder;
import qboard.table.Archive;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.InputException;
import qboard.threads.Threads;
import qboard.trace.InputLines;
import qboard.trace.TraceFiles;

@Command(
        name = "record",
        description = {
            "Records play as a trace that 'qboard replay' reproduces. Enter or Ctrl-C stops it.",
            "If the service is running, its own trace is saved. The virtual board takes events such as -e2 on standard input."
        })
final class DiagRecordCommand implements Runnable {
    private static final long TYPED_GAP_NS = 300_000_000;

    @Spec
    private CommandSpec spec;

    @ParentCommand
    private DiagCommand diag;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Default: qboard-DATE-TIME.trace.")
    private @Nullable Path named;

    @Option(names = "--variant", paramLabel = "VARIANT", description = "The game to play. Default: the configured one.")
    private @Nullable Variant variant;

    @Option(names = "--seconds", paramLabel = "N", description = "Stop after this long, whatever standard input does.")
    private @Nullable Integer seconds;

    @Override
    public void run() {
        Path data = diag.options().dataFolder();
        Runnable finish;
        Optional<VirtualDevice> virtual = Optional.empty();
        if (DataFolder.holder(data).isPresent()) {
            Path file = Outputs.create(named, ".trace");
            say("The service is recording. Show the fault on the board, then press Enter.");
            finish = () -> copyServiceTrace(data, file);
        } else {
            Config config = diag.options().configFile().bestEffort();
            Hardware hardware = diag.options().hardware(config, Ticker.system(), Squares.START);
            virtual = hardware.virtual();
            finish = startTable(config, hardware);
        }
        Thread onSignal = new Thread(finish, "shutdown");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            awaitStop(virtual);
        } finally {
            Runtime.getRuntime().removeShutdownHook(onSignal);
            finish.run();
        }
    }

    /** Plays a game that is not stored, and returns what ends it. */
    private Runnable startTable(Config config, Hardware hardware) {
        Path file = Outputs.create(named, ".trace");
        TraceFiles trace = TraceFiles.whole(file);
        GameRecord start = Referee.fresh(Game.start(variant == null ? config.variant() : variant), config.settings());
        Table table = hardware.table(new Referee(start, config.settings()), Archive.NONE, trace);
        table.admit(new PromptPrinter());
        say("Recording " + start.game().variant().title() + " from the start. Play, then press Enter.");
        table.start();
        return () -> {
            table.settled()
                    .completeOnTimeout(table.scene(), 5, TimeUnit.SECONDS)
                    .join();
            table.close();
            trace.close();
            diag.printFile(file);
        };
    }

    private void copyServiceTrace(Path data, Path file) {
        Outputs.awaitTrace();
        Path recent = data.resolve(TraceFiles.RECENT);
        try {
            Files.write(file, Files.readAllBytes(recent));
        } catch (IOException e) {
            throw new InputException("it cannot be copied to " + file, "check the permissions of both", e)
                    .at(recent.toString());
        }
        diag.printFile(file);
    }

    private void awaitStop(Optional<VirtualDevice> virtual) {
        CompletableFuture<Void> typed = CompletableFuture.runAsync(
                () -> readTyped(virtual), task -> Threads.daemon("typed", task).start());
        if (seconds == null) {
            typed.join();
        } else {
            new CompletableFuture<Boolean>()
                    .completeOnTimeout(true, seconds, TimeUnit.SECONDS)
                    .join();
        }
    }

    private void readTyped(Optional<VirtualDevice> virtual) {
        Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .takeWhile(line -> !line.isBlank())
                .iterator();
        while (lines.hasNext() && virtual.isPresent()) {
            try {
                Input input = InputLines.parseSensed(lines.next());
                if (input instanceof Input.Edge edge) {
                    virtual.get().setSquare(edge.square(), edge.occupied());
                } else if (input instanceof Input.Button button) {
                    virtual.get().setButton(button.down());
                }
                LockSupport.parkNanos(TYPED_GAP_NS);
            } catch (InputException e) {
                say("qboard: " + e.getMessage());
            }
        }
    }

    private void say(String line) {
        spec.commandLine().getErr().println(line);
    }

    /** Prints each new prompt, since there is no page. */
    private final class PromptPrinter implements Audience {
        private String last = "";

        @Override
        public void show(Scene scene) {
            String prompt = scene.view().prompt().text();
            if (!prompt.equals(last)) {
                last = prompt;
                say(prompt);
            }
        }
    }
}
