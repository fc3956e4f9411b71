package qboard.diag.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.diag.Boards;
import qboard.diag.Report;
import qboard.testing.Emulator;
import qboard.testing.ToyBoard;

public class ProtocolCheckTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Each check as "name status", of firmware on whose board a piece is lifted when asked. */
    public static List<String> statuses(Emulator board, String toml) {
        Report report = ProtocolCheck.run(
                BoardChoice.parse("serial:" + board.port()),
                Boards.config(toml).orThrow(),
                PATIENCE,
                () -> board.send("-e2"));
        assertThat(report.faults()).as(String.join("\n", report.lines(false))).isEmpty();
        return Boards.statuses(report);
    }

    private static List<String> documentedRules() throws IOException {
        return Pattern.compile("\\[`([a-z-]+)`](?!\\()")
                .matcher(Files.readString(Path.of("firmware-protocol/README.md")))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    private static Report onToy(String breach) throws IOException {
        try (ToyBoard toy = new ToyBoard(breach, "")) {
            return ProtocolCheck.run(BoardChoice.parse("tcp:" + toy.address()), Config.DEFAULT, PATIENCE, () -> {
                toy.flip("e2");
                toy.flip("e4");
            });
        }
    }

    /** They mostly wait, so all run at once. */
    @Test
    void eachRuleOfTheDocumentIsNamedWhenItAloneIsBroken() throws Exception {
        ExecutorService all = Executors.newCachedThreadPool();
        Map<String, Future<Report>> reports = new LinkedHashMap<>();
        documentedRules().forEach(rule -> reports.put(rule, all.submit(() -> onToy(rule))));
        Report sound = onToy("");
        all.shutdown();

        SoftAssertions softly = new SoftAssertions();
        softly.assertThat(Boards.statuses(sound))
                .containsExactlyInAnyOrderElementsOf(
                        reports.keySet().stream().map(rule -> rule + " pass").toList());
        for (String rule : reports.keySet()) {
            Report report = reports.get(rule).get();
            softly.assertThat(Boards.named(report))
                    .as(String.join("\n", report.lines(false)))
                    .containsExactly("protocol:" + rule);
            softly.assertThat(report.json().path("exchanges").path(rule))
                    .as(rule)
                    .isNotEmpty();
        }
        softly.assertAll();
        assertThat(reports.get("got").get().lines(false))
                .containsSubsequence(
                        "  > Lights[picture=7, count=40, part=0, colours=00...]", "  < Got[picture=7, parts=0]");
        assertThat(reports.get("clean").get().json().at("/exchanges/clean/0").asText())
                .endsWith("69646c650d0a");
    }

    @Test
    void theNanosFirmwareKeepsEveryRule() throws IOException {
        try (Emulator board = new Emulator()) {
            assertThat(statuses(board, ""))
                    .hasSameSizeAs(documentedRules())
                    .allMatch(status -> status.endsWith(" pass"));
        }
    }

    @Test
    void soDoesTheArduinoExampleWhichHasNoNoise() throws IOException {
        try (Emulator board = Emulator.ofExample()) {
            assertThat(statuses(board, "serial.baud = 115200"))
                    .filteredOn(status -> !status.endsWith(" pass"))
                    .containsExactly("fresh not-tested");
        }
    }

    @Test
    void aBoardThatCannotBeCheckedIsSaidToBeSo() {
        assertThat(Boards.named(ProtocolCheck.run(
                        BoardChoice.parse("serial:/nowhere"), Config.DEFAULT, Duration.ZERO, () -> {})))
                .containsExactly("no-link:/nowhere");
        assertThatThrownBy(() -> ProtocolCheck.run(BoardChoice.VIRTUAL, Config.DEFAULT, Duration.ZERO, () -> {}))
                .hasMessageContaining("does not speak the serial protocol");
    }
}
