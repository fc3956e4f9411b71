package qboard.diag.calibration;

import java.util.List;
import java.util.Optional;
import qboard.board.SensorMap;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.config.ConfigEditor;
import qboard.config.ConfigFile;
import qboard.text.TextReader;
import qboard.text.Words;

/** Writes a wiring into a configuration file, in its shortest form, and touches only what differs. */
final class WiringKeys {
    private static final String SENSORS = "sensors";
    private static final String LIGHTS = "lights";
    private static final List<String> GRID_KEYS =
            List.of("corner", "direction", "serpentine", "skip-first", "skip-between", "skip-turn", "frame-lights");

    private WiringKeys() {}

    static ConfigEditor write(ConfigEditor file, Wiring old, Wiring learnt) {
        ConfigEditor editor = file;
        if (learnt.sensors().equals(SensorMap.STRAIGHT)) {
            editor = editor.remove(SENSORS, "map");
        } else if (!learnt.sensors().equals(old.sensors())) {
            editor = editor.set(SENSORS, "map", learnt.sensors().names());
        }
        if (learnt.rotation() != old.rotation()) {
            editor = editor.set(SENSORS, "rotation", learnt.rotation().degrees());
        }
        if (learnt.polarity() != old.polarity()) {
            editor = editor.set(SENSORS, "polarity", Words.id(learnt.polarity()));
        }
        if (learnt.order() != old.order()) {
            editor = editor.set(LIGHTS, "order", Words.id(learnt.order()) + (hasWhite(file) ? "w" : ""));
        }
        return learnt.strip().equals(old.strip()) ? editor : strip(editor, learnt.strip());
    }

    private static boolean hasWhite(ConfigEditor file) {
        return ConfigFile.read(TextReader.of("the configuration", file.text()))
                .bestEffort()
                .fittings()
                .white();
    }

    private static ConfigEditor strip(ConfigEditor file, StripLayout strip) {
        Optional<StripGrid> regular = StripGrid.beginning(strip.lights())
                .filter(grid -> strip.equals(grid.layout())
                        || strip.equals(grid.layout().withFrameLights()));
        if (regular.isEmpty()) {
            ConfigEditor editor = file.set(LIGHTS, "map", strip.names());
            for (String key : GRID_KEYS) {
                editor = editor.remove(LIGHTS, key);
            }
            return editor;
        }
        StripGrid grid = regular.get();
        return file.remove(LIGHTS, "map")
                .set(LIGHTS, "corner", Words.id(grid.corner()))
                .set(LIGHTS, "direction", Words.id(grid.direction()))
                .set(LIGHTS, "serpentine", grid.serpentine())
                .set(LIGHTS, "skip-first", grid.skips().first())
                .set(LIGHTS, "skip-between", grid.skips().between())
                .set(LIGHTS, "skip-turn", grid.skips().turn())
                .set(LIGHTS, "frame-lights", !strip.equals(grid.layout()));
    }
}
