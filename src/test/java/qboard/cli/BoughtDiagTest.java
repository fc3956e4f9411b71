package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.bought.StandIn;

/** The checklist on other makers' boards, on a computer with no hardware generator. */
class BoughtDiagTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"RFID", "CHESSLINK", "CHESSNUT"})
    void theChecklistPasses(String model) throws IOException {
        try (StandIn board = StandIn.ready(model, folder)) {
            JsonNode report = diag(board.choice());

            assertThat(report.get("faults")).isEmpty();
            assertThat(report.get("checks")
                            .valueStream()
                            .filter(check -> check.get("status").asText().equals("pass")))
                    .map(check -> check.get("name").asText() + ": "
                            + check.get("detail").asText())
                    .anyMatch(line -> line.matches("link: a .* on " + folder + ".*"))
                    .anyMatch(line -> line.startsWith("sensors: the starting position reads right"))
                    .contains("coin: 16 windows of healthy bits from system");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"certabo", "chesslink", "chessnut"})
    void aBoardThatIsNotThereIsOneFaultWithNoPartOfOurs(String driver) throws IOException {
        JsonNode faults = diag(driver + ":" + folder.resolve("port")).get("faults");

        assertThat(faults)
                .singleElement()
                .asString()
                .contains("Plug the board in")
                .doesNotContain("Nano", "serial");
    }

    private JsonNode diag(String board) throws IOException {
        Path config =
                Files.writeString(folder.resolve("qboard.toml"), "[coin]\nhost = '" + folder.resolve("none") + "'");
        return Cli.run("diag", "--json", "--board", board, "--config", config, "--data", folder)
                .json()
                .get(0);
    }
}
