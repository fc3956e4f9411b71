package qboard.referee;

import java.util.HashMap;
import java.util.Map;
import qboard.hands.Timers;
import qboard.text.InputException;
import qboard.text.Words;

/** The value of every {@link Setting}, with what is fixed for a run: the timers and the ignored squares. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(Timers.DEFAULT, 0, Map.of());

    private final Timers timers;
    private final long ignored;
    private final Map<Setting<?>, Object> values;

    private Settings(Timers timers, long ignored, Map<Setting<?>, Object> values) {
        this.timers = timers;
        this.ignored = ignored;
        this.values = values;
    }

    public Timers timers() {
        return timers;
    }

    public long ignored() {
        return ignored;
    }

    /** Whether White sits at the board's rank 8. */
    public boolean turned() {
        return get(Setting.ORIENTATION) == Setting.Orientation.TURNED;
    }

    /** The board's squares as the game names them, or the other way about. */
    public long oriented(long squares) {
        return turned() ? Long.reverse(squares) : squares;
    }

    @SuppressWarnings("unchecked") // Only `with` puts values in, each under a key of its type.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting, setting.fallback());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        changed.put(setting, value);
        changed.remove(setting, setting.fallback());
        return new Settings(timers, ignored, changed);
    }

    /** A setting's name, then its value. */
    public Settings with(String nameAndValue) {
        String[] parts = nameAndValue.strip().split("\\s+", 2);
        for (Setting<?> setting : Setting.ALL) {
            if (setting.name().equalsIgnoreCase(parts[0])) {
                return withText(setting, parts.length > 1 ? parts[1] : "");
            }
        }
        throw new InputException(
                Words.quoted(parts[0]) + " is no setting",
                "use " + Words.list(Setting.ALL.stream().map(Setting::name).toList(), "or"));
    }

    public <T> Settings withText(Setting<T> setting, String text) {
        return with(setting, setting.parse(text));
    }

    public Settings withTimers(Timers other) {
        return new Settings(other, ignored, values);
    }

    public Settings withIgnored(long squares) {
        return new Settings(timers, squares, values);
    }

    /** The value as {@link #withText} reads it. */
    public <T> String text(Setting<T> setting) {
        return setting.format(get(setting));
    }
}
