package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import qboard.chess.Squares;
import qboard.diag.report.Layout;
import qboard.text.InputException;
import qboard.text.Json;

@Command(name = "pair", description = "Lets a phone in, by a pattern to tap on it. The board's menu does the same.")
final class PairCommand implements Callable<Integer> {
    private static final long POLL_NS = 300_000_000;
    private static final byte[] NOTHING = {};

    @Spec
    private CommandSpec spec;

    @Mixin
    private DataOption data = new DataOption(System.getenv());

    @Override
    public Integer call() {
        ServiceClient service = ServiceClient.of(data.folder())
                .orElseThrow(() -> new InputException(
                                "no service is running on it", "start one with 'qboard play --listen 0.0.0.0'")
                        .at(data.folder().toString()));
        int before = paired(service);
        JsonNode state = service.post("api/command", "pair".getBytes(StandardCharsets.UTF_8));
        long squares = pattern(service);
        PrintWriter out = spec.commandLine().getOut();
        String watched = state.path("watchUrl").asText("");
        out.println("On the phone, open "
                + (watched.isEmpty() ? "the page's Setup" : URI.create(watched).resolve("setup")) + " and tap "
                + Layout.squares(squares) + ":\n");
        Layout.grid(3, square -> Squares.has(squares, square) ? "[#]" : " . ").forEach(out::println);
        while (squares != 0 && pattern(service) == squares) {
            LockSupport.parkNanos(POLL_NS);
        }
        if (paired(service) <= before) {
            throw new InputException("no phone was paired", "run this again, and tap the squares within two minutes");
        }
        out.println("\nPaired.");
        return 0;
    }

    private static int paired(ServiceClient service) {
        return service.post("api/devices", NOTHING).path("devices").size();
    }

    private static long pattern(ServiceClient service) {
        return Squares.parseAll(
                Json.texts(service.post("api/pair/pattern", NOTHING).path("squares")));
    }
}
