package qboard.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextReaderTest {
    private static final String TEXT = "[White \"Schrödinger\"]\n\n1. e4 é\n".repeat(900);

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "ISO-8859-1"})
    void everyEncodingAndLineEndReadsAlike(String encoding) {
        for (String mark : new String[] {"", encoding.startsWith("UTF") ? "\uFEFF" : ""}) {
            for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
                byte[] saved = (mark + TEXT.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
                assertThat(new TextReader("f", new ByteArrayInputStream(saved)).readAll(100_000))
                        .isEqualTo(TEXT);
            }
        }
    }

    @Test
    void joinedFilesReadEachInItsOwnEncoding() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write(("1. d4 *\n".repeat(2000) + "“Réti”\n").getBytes(StandardCharsets.UTF_8));
        joined.write("“Réti” é".getBytes(Charset.forName("windows-1252")));

        assertThat(new TextReader("f", new ByteArrayInputStream(joined.toByteArray())).readAll(100_000))
                .endsWith("“Réti”\n“Réti” é");
    }

    @Test
    void anOverlongLineIsRefusedAndTheNextStillReads() {
        TextReader reader = TextReader.of("f", "ok\n" + "x".repeat(11) + "\nnext");
        assertThat(reader.readLine(10)).isEqualTo("ok");
        assertThatThrownBy(() -> reader.readLine(10)).hasMessageStartingWith("f:2: the line is longer than 10");
        assertThat(reader.readLine(10)).isEqualTo("next");
        assertThat(reader.readLine(10)).isNull();
    }
}
