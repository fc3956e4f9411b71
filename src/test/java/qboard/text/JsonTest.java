package qboard.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void writesEveryKindOfNodeAsJacksonDoes() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("\"key\"\n", "Schrödinger \\ \u0001 ♞ </script>")
                .putNull("none")
                .putObject("empty");
        json.putArray("numbers")
                .add(-1)
                .add(Long.MAX_VALUE)
                .add(0.1f)
                .add(1e-7)
                .add(Double.NaN)
                .add(BigInteger.TEN.pow(400));
        json.putArray("others")
                .add(true)
                .add(new byte[] {1, 2})
                .addArray()
                .addObject()
                .put("deep", false);

        assertThat(Json.write(json)).isEqualTo(json.toString());
    }

    @Test
    void asciiReadsBackAsTheSameText() throws IOException {
        ObjectNode json = Json.object().put("name", "Schrödinger ♞ \uD83D\uDC08");

        String ascii = Json.writeAscii(json, Language.ENGLISH);

        assertThat(ascii).matches("\\p{ASCII}+");
        assertThat(Json.read(ascii.getBytes(US_ASCII))).isEqualTo(json);
    }
}
