package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.ToyBoard;

class DiagProtocolCommandTest {
    @Test
    void aBrokenRuleIsAFaultWithItsExchange(@TempDir Path data) throws IOException {
        try (ToyBoard toy = new ToyBoard("clock", "")) {
            Cli run = Cli.run("diag", "protocol", "--board", "tcp:" + toy.address(), "--json", "--data", data);

            JsonNode report = run.json().get(0);
            assertThat(run.status()).isEqualTo(1);
            assertThat(report.at("/faults/0/where").asText()).isEqualTo("clock");
            assertThat(report.at("/exchanges/clock").toString()).contains("> Ping", "< Status");
            assertThat(report.at("/checks/3/detail").asText()).isEqualTo("mend 'clock' first");
        }
    }
}
