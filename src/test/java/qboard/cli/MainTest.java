package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MainTest {
    @ParameterizedTest
    @ValueSource(strings = {"play", "demo"})
    void aServiceHasItsWholeCommandAndNoOtherKind(String service) {
        CommandLine small = Main.commandLine(service, "--port=0");

        assertThat(small.getSubcommands()).containsOnlyKeys("play", "demo");
        assertThat(small.getSubcommands().get(service).getUsageMessage())
                .isEqualTo(Main.commandLine().getSubcommands().get(service).getUsageMessage());
    }
}
