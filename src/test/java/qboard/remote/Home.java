package qboard.remote;

import static qboard.testing.Players.list;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import qboard.testing.Players;
import qboard.testing.RunningService;

/** One end of a game between boards: a service in a process of its own, which can be killed and started again. */
final class Home {
    final String name;
    RunningService service;
    private final Path folder;
    private final Path config;

    Home(Path folder, String name, String brokerSettings) throws IOException {
        this.folder = folder;
        this.name = name;
        config = Files.writeString(
                folder.resolve(name + ".toml"), "[broker]\n" + brokerSettings + "\n" + Players.TIMERS);
        start();
    }

    void start() throws IOException {
        service = RunningService.process(folder.resolve(name), "play", "--name", name, "--config", config.toString());
    }

    void kill() {
        service.process().destroyForcibly().onExit().join();
    }

    JsonNode link(String route, String body) {
        return ok(service.post("/api/link" + route, body));
    }

    List<String> said(String verb) {
        return list(new SecretFile(folder.resolve(name).resolve("link.json")).read(), "own").stream()
                .filter(line -> line.contains(" " + verb + " "))
                .toList();
    }

    JsonNode await(String key, int size) {
        return service.await(state -> state.path(key).size() == size);
    }

    /** By hand, so that it has to rest before it is sent. */
    void move(String move) {
        ok(service.post("/api/arrange", ""));
        service.events("-" + move.substring(0, 2) + " +" + move.substring(2));
    }

    void makeTheirs(String move) {
        service.await(state -> state.at("/proposal/move").asText().equals(move));
        move(move);
    }

    /** The game as it is stored, without what belongs to one board. */
    List<JsonNode> stored() {
        String id = ok(service.get("/api/games")).at("/games/0/id").asText();
        JsonNode game = ok(service.get("/api/games/" + id));
        return Stream.of("variant", "moves", "tosses", "tossSources", "result", "outcome", "clocks")
                .map(game::get)
                .toList();
    }
}
