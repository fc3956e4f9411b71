package qboard.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.LoggerFactory;
import qboard.game.MoveSource;
import qboard.opponent.UciEngine;

/** Seats the engines that the configuration names. */
public record EngineFeature(Map<String, Path> engines, Path config) implements Feature {
    @Override
    public List<MoveSource> sources() {
        return engines.isEmpty() || !isTrusted()
                ? List.of()
                : engines.entrySet().stream()
                        .<MoveSource>map(engine -> new UciEngine(engine.getKey(), engine.getValue()))
                        .toList();
    }

    /** The installed service can write its file, and must not thereby choose what a person who reads that file runs. */
    private boolean isTrusted() {
        try {
            String owner = Files.getOwner(config).getName();
            String writer =
                    Files.getOwner(config.toRealPath().resolveSibling("")).getName();
            if (Set.copyOf(List.of("root", System.getProperty("user.name"))).containsAll(List.of(owner, writer))) {
                return true;
            }
        } catch (IOException | UnsupportedOperationException e) {
            LoggerFactory.getLogger(EngineFeature.class).debug("The owner of {} is not known", config, e);
        }
        LoggerFactory.getLogger(EngineFeature.class)
                .warn("No engine is started, since {} is another user's; name them in a file of your own", config);
        return false;
    }

    @Override
    public void install(Service service) {}
}
