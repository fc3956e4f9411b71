package qboard.app;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.text.Json;

/** Reads the small files of the data folder that the service can do without. */
public final class SmallJson {
    private static final Logger LOG = LoggerFactory.getLogger(SmallJson.class);

    private SmallJson() {}

    /** Never fails: a file that is absent, damaged or of another version gives an empty object. */
    public static JsonNode read(Path file, int version, int maxBytes) {
        if (!Files.isRegularFile(file)) {
            return Json.object();
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            JsonNode json = Json.read(bytes.readNBytes(maxBytes));
            if (json.path("version").asInt() == version) {
                return json;
            }
            LOG.warn("{} is passed over: it is not of version {}", file, version);
        } catch (IOException e) {
            LOG.warn("{} is passed over: {}", file, e.getMessage());
        }
        return Json.object();
    }
}
