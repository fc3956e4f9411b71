package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagesCommandTest {
    @TempDir
    Path folder;

    @Test
    void theTemplateIsAWholeLanguageWhichABackupKeeps() throws IOException {
        Path data = folder.resolve("data");
        Path file = Files.createDirectories(data.resolve("languages")).resolve("nl.properties");
        Files.writeString(file, Cli.run("languages", "--template").out().replace("= English", "= Nederlands"));
        Path backup = folder.resolve("backup.zip");
        Path config = Files.writeString(folder.resolve("qboard.toml"), "");
        Path other = folder.resolve("other");

        assertThat(Cli.run("backup", backup, "--data", data, "--config", config).status())
                .isZero();
        assertThat(Cli.run("restore", backup, "--data", other, "--config", config)
                        .status())
                .isZero();

        Cli listed = Cli.run("languages", "--data", other);
        assertThat(listed.err()).isEmpty();
        assertThat(listed.out()).containsPattern("nl +Nederlands +whole");
    }

    @Test
    void aBadLineIsAFaultAndAnUnknownLanguageWrongUsage() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("languages")).resolve("nl.properties"), "\nkop");

        Cli listed = Cli.run("languages", "--data", folder);
        assertThat(listed.status()).isOne();
        assertThat(listed.err()).contains("nl.properties:2: 'kop' is no message");
        assertThat(Cli.run("languages", "--data", folder, "--json")
                        .json()
                        .get(0)
                        .at("/languages/4/lacking"))
                .hasSizeGreaterThan(900);

        Cli played = Cli.run("play", "--data", folder, "--board", "virtual", "--language", "it");
        assertThat(played.status()).isEqualTo(2);
        assertThat(played.err()).contains("--language", "en, de, fr, es or nl");
    }
}
