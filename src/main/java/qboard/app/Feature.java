package qboard.app;

import java.util.List;
import qboard.game.MoveSource;
import qboard.referee.Mode;
import qboard.referee.Settings;

/** A part of the service that brings its own commands, files, state keys and routes. */
public interface Feature {
    /** Modes that it has prepared, in place of the registered ones of their names. */
    default List<Mode> modes() {
        return List.of();
    }

    /** Sources of moves beside the registered ones. */
    default List<MoveSource> sources() {
        return List.of();
    }

    /** The settings to start with, given those of the configuration or of the players. */
    default Settings overrule(Settings settings) {
        return settings;
    }

    /** Called once the table exists, and before it starts. */
    void install(Service service);
}
