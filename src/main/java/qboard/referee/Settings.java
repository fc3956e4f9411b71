package qboard.referee;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import qboard.board.Lamps;
import qboard.game.Clocks;
import qboard.game.GameRecord;
import qboard.hands.Timers;

/** The value of every {@link Setting}, the timers, which are fixed for a run, and what the board has. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(Timers.DEFAULT, Input.Fitted.ALL, Map.of());

    private final Timers timers;
    private final Input.Fitted fitted;

    private final Map<Setting<?>, Object> values;

    private Settings(Timers timers, Input.Fitted fitted, Map<Setting<?>, Object> values) {
        this.timers = timers;
        this.fitted = fitted;

        this.values = values;
    }

    public Timers timers() {
        return timers;
    }

    public Input.Fitted fitted() {
        return fitted;
    }

    /** The lights to draw for: the board's own, or those that it imitates. */
    public Lamps lamps() {
        return imitates() ? get(Setting.LAMPS) : fitted.lamps();
    }

    /** Only a board with every light can show how one with less would look. */
    public boolean imitates() {
        return fitted.lamps().equals(Lamps.FULL) && !get(Setting.LAMPS).equals(Lamps.FULL);
    }

    public long ignored() {
        return get(Setting.IGNORE);
    }

    /** Whether White sits at the board's rank 8. */
    public boolean turned() {
        return get(Setting.ORIENTATION) == Setting.Orientation.TURNED;
    }

    /** The board's squares as the game names them, or the other way about. */
    public long oriented(long squares) {
        return turned() ? Long.reverse(squares) : squares;
    }

    @SuppressWarnings({"unchecked", "deprecation"}) // Only `with` puts values in, each under a key of its type.
    public <T> T get(Setting<T> setting) {
        return (T)
                (setting == Setting.OPPONENT
                        ? get(Setting.SEATS).computer()
                        : values.getOrDefault(setting, setting.fallback()));
    }

    @SuppressWarnings("deprecation")
    public <T> Settings with(Setting<T> setting, T value) {
        if (setting == Setting.OPPONENT) {
            return withText(Setting.SEATS, setting.format(value));
        }
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        changed.put(setting, value);
        changed.remove(setting, setting.fallback());
        return new Settings(timers, fitted, changed);
    }

    /** A setting's name, then its value. */
    public Settings with(String nameAndValue) {
        return Request.Change.parse(nameAndValue).applyTo(this);
    }

    public <T> Settings withText(Setting<T> setting, String text) {
        return with(setting, setting.parse(text));
    }

    /** A game's own clocks and seats outrank these. */
    public Settings forGame(GameRecord record) {
        return with(Setting.CLOCK, Optional.ofNullable(record.clocks()).map(Clocks::control))
                .with(Setting.SEATS, record.seats());
    }

    public Settings withTimers(Timers other) {
        return new Settings(other, fitted, values);
    }

    public Settings withFitted(Input.Fitted other) {
        return new Settings(timers, other, values);
    }

    public Settings withIgnored(long squares) {
        return with(Setting.IGNORE, squares);
    }

    /** The value as {@link #withText} reads it. */
    public <T> String text(Setting<T> setting) {
        return setting.format(get(setting));
    }
}
