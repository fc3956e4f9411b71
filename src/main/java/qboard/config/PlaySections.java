package qboard.config;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.chess.Kind;
import qboard.hands.Timers;
import qboard.referee.Setting;
import qboard.referee.Settings;

/** The keys that shape play and its look, wherever in the file they stand. */
final class PlaySections {
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{6})");

    private PlaySections() {}

    static Settings read(Section game, Section lights, Section timers, Set<String> engines) {
        Settings settings = Settings.DEFAULT
                .withTimers(timers(timers))
                .with(Setting.ENGINES, List.copyOf(engines))
                .with(Setting.COLOURS, colours(lights.table("colours")));
        for (Setting<?> setting : Setting.in(Setting.Place.LIGHTS_SECTION)) {
            settings = with(settings, lights, setting);
        }
        for (Setting<?> setting : Setting.in(Setting.Place.GAME_SECTION)) {
            settings = with(settings, game, setting);
        }
        return settings;
    }

    private static <T> Settings with(Settings settings, Section table, Setting<T> setting) {
        return table.value(setting.name(), value -> {
                    Settings changed = settings.withText(setting, text(setting, value));
                    changed.get(Setting.SEATS).requireOffered(changed.get(Setting.ENGINES));
                    return changed;
                })
                .orElse(settings);
    }

    private static String text(Setting<?> setting, Object value) {
        if (setting.isPercentage()) {
            return String.valueOf(Values.integer(value, 1, 100));
        }
        return value instanceof Boolean on ? (on ? "on" : "off") : Values.text(value);
    }

    private static Timers timers(Section timers) {
        Timers usual = Timers.DEFAULT;
        return new Timers(
                timers.integer("bounce", usual.bounceMs(), 0, 200),
                timers.integer("capture", usual.captureMs(), 1, 2_000),
                timers.integer("announce", usual.announceMs(), 1, 10_000),
                timers.integer("grace", usual.graceMs(), 1, 60_000),
                timers.integer("warning", usual.warningMs(), 1, 60_000),
                timers.integer("double-press", usual.doublePressMs(), 0, 5_000),
                timers.integer("hold", usual.holdMs(), 300, 60_000),
                timers.integer("menu", usual.menuMs(), 1_000, 600_000));
    }

    private static Map<Kind, Integer> colours(Section table) {
        Map<Kind, Integer> colours = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.ALL) {
            table.text(kind.word(), PlaySections::colour).ifPresent(rgb -> colours.put(kind, rgb));
        }
        return Map.copyOf(colours);
    }

    private static int colour(String text) {
        Matcher hex = COLOUR.matcher(text.strip());
        if (!hex.matches()) {
            throw Values.wrong(text, "a colour as six hex digits, like \"#ff8800\"");
        }
        return Integer.parseInt(hex.group(1), 16);
    }
}
