package qboard.demo;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongFunction;
import qboard.game.Game;
import qboard.referee.ModeContext;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.text.Message;

/** What a scene's set-up, visit and closing need from the mode that plays it: the demo, or a lesson. */
abstract class SceneContext {
    private final ModeContext shared;
    private final KnownPieces knownPieces;
    private final Map<Setting<?>, Request.Change<?>> changes = new LinkedHashMap<>();

    SceneContext(ModeContext shared, KnownPieces knownPieces) {
        this.shared = shared;
        this.knownPieces = knownPieces;
    }

    /** What an ending invites to, where a press leads, and how long it stands without one. */
    record Sequel(Message invitation, LongFunction<Screen> screen, long afterMs) {}

    /** Where another scene is chosen. */
    abstract Screen chooser();

    /** Notes that a scene has ended, with its goal met or not. */
    abstract Sequel ended(Script script, boolean met);

    /** What to do about a coin that gives no answer. */
    abstract Message coinAdvice();

    void chosen(Script script) {}

    void moved() {}

    /** A real toss was made. */
    void count(boolean heads) {}

    /** The squares that are not read. */
    long blind() {
        return shared.settings().ignored();
    }

    /**
     * Scenes name the board's own squares, a first move from the far side is a mistake, and there is no menu in which to
     * enter a real coin's toss.
     */
    Settings settings() {
        Settings settings = shared.settings();
        for (Request.Change<?> change : changes.values()) {
            settings = change.applyTo(settings);
        }
        if (settings.get(Setting.COIN) == Setting.Coin.REAL) {
            settings = settings.with(Setting.COIN, Setting.Coin.BOARD);
        }
        return settings.withIgnored(blind()).with(Setting.ORIENTATION, Setting.Orientation.FIXED);
    }

    /** It holds until the mode is left. */
    final void change(Request.Change<?> change) {
        changes.put(change.setting(), change);
    }

    final Collection<Request.Change<?>> changes() {
        return changes.values();
    }

    final ModeContext shared() {
        return shared;
    }

    final KnownPieces knownPieces() {
        return knownPieces;
    }

    /** The mode begins with the players' settings, and with the pieces as their game left them. */
    void begin() {
        changes.clear();
        shared.lastPlay().filter(play -> !play.settings().turned()).ifPresent(knownPieces::remember);
    }

    final void heard() {
        if (shared.heard()) {
            knownPieces.follow(shared.occupied());
        }
    }

    final Game start(Script script) {
        return script.start(shared.kept().game().variant());
    }

    /** Otherwise a light must be named by how it moves. */
    final boolean usualColours() {
        return !fewLights() && settings().get(Setting.PALETTE) == Setting.Palette.STANDARD;
    }

    /** Then only what is asked for is lit, and it has no colour or pulse to name. */
    final boolean fewLights() {
        return settings().lamps().few();
    }
}
