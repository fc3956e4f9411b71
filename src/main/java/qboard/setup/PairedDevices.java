package qboard.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import qboard.app.SmallJson;
import qboard.store.SmallFile;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Sha256;
import qboard.text.Words;
import qboard.web.Refusal;
import qboard.web.Token;

/** The phones that were paired at the board. Only a hash of each one's token is kept, so the file is no secret. */
final class PairedDevices implements AutoCloseable {
    static final int MAX_DEVICES = 32;

    private static final String NAME = "devices.json";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 65_536;
    private static final int MAX_NAME = 40;
    private static final int ID_DIGITS = 8;

    private record Paired(String hash, String name, String date) {
        String id() {
            return hash.substring(0, ID_DIGITS);
        }

        ObjectNode json() {
            return Json.object().put("name", name).put("paired", date);
        }
    }

    private final List<Paired> devices = new CopyOnWriteArrayList<>();
    private final SmallFile file;

    PairedDevices(Path dataFolder) {
        Path path = dataFolder.resolve(NAME);
        file = new SmallFile(path);
        for (JsonNode device : SmallJson.read(path, VERSION, MAX_BYTES).path("devices")) {
            if (device.path("hash").asText().length() > ID_DIGITS) {
                devices.add(new Paired(
                        device.path("hash").asText(),
                        device.path("name").asText(),
                        device.path("paired").asText()));
            }
        }
    }

    boolean knows(String token) {
        String hash = Sha256.of(token);
        return devices.stream().anyMatch(device -> device.hash.equals(hash));
    }

    /** Gives the device's token. */
    synchronized String add(String name, LocalDate today) {
        if (devices.size() >= MAX_DEVICES) {
            throw new InputException(MAX_DEVICES + " devices are paired already", "remove one at /setup first");
        }
        String token = Token.fresh();
        String shown = Words.printable(name).strip();
        devices.add(
                new Paired(Sha256.of(token), shown.substring(0, Math.min(shown.length(), MAX_NAME)), today.toString()));
        save();
        return token;
    }

    synchronized void remove(String id) {
        if (!devices.removeIf(device -> device.id().equals(id))) {
            throw new Refusal(
                    HttpStatus.NOT_FOUND, "no device " + Words.quoted(id) + " is paired; /api/devices lists them");
        }
        save();
    }

    /** The one that holds {@code asking} is marked. */
    ObjectNode json(String asking) {
        ObjectNode json = Json.object();
        ArrayNode list = json.putArray("devices");
        devices.forEach(device ->
                list.add(device.json().put("id", device.id()).put("this", device.hash.equals(Sha256.of(asking)))));
        return json;
    }

    private void save() {
        ObjectNode json = Json.object().put("version", VERSION);
        ArrayNode list = json.putArray("devices");
        devices.forEach(device -> list.add(device.json().put("hash", device.hash)));
        file.replace(Json.write(json) + "\n");
    }

    @Override
    public void close() {
        file.close();
    }
}
