package qboard.referee;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.hands.Glance;
import qboard.text.Message;
import qboard.variant.Ply;

/**
 * Everything that the lights, the page and the store need to know. Immutable.
 *
 * @param record the game to be stored, with a move that is made but not yet announced
 * @param shown the announced game, which all hints follow
 * @param owed the failed capture whose teleport {@code shown} lacks
 * @param declared the capture that a press would toss for
 * @param proposal the computer's move, until someone makes it
 * @param overlay the menu, or whatever else is shown in place of the game
 * @param spotlight the one identity that is held on the whole board
 * @param quiet whether nothing is under way, so that the record alone describes the table
 * @param mode what another mode adds; null in ordinary play
 * @param hint the good move that was asked for, until the position changes
 */
public record View(
        GameRecord record,
        Game shown,
        @Nullable Move owed,
        Glance hands,
        @Nullable Move declared,
        @Nullable Ply proposal,
        Change change,
        @Nullable Flip flip,
        @Nullable Overlay overlay,
        @Nullable Kind spotlight,
        Set<Alert> alerts,
        Prompt prompt,
        Wish wish,
        Settings settings,
        boolean quiet,
        @Nullable ModeView mode,
        Remote remote,
        @Nullable Hint hint) {

    /** With no hint. */
    public View(
            GameRecord record,
            Game shown,
            @Nullable Move owed,
            Glance hands,
            @Nullable Move declared,
            @Nullable Ply proposal,
            Change change,
            @Nullable Flip flip,
            @Nullable Overlay overlay,
            @Nullable Kind spotlight,
            Set<Alert> alerts,
            Prompt prompt,
            Wish wish,
            Settings settings,
            boolean quiet,
            @Nullable ModeView mode,
            Remote remote) {
        this(
                record, shown, owed, hands, declared, proposal, change, flip, overlay, spotlight, alerts, prompt, wish,
                settings, quiet, mode, remote, null);
    }

    /** With nobody playing from elsewhere. */
    public View(
            GameRecord record,
            Game shown,
            @Nullable Move owed,
            Glance hands,
            @Nullable Move declared,
            @Nullable Ply proposal,
            Change change,
            @Nullable Flip flip,
            @Nullable Overlay overlay,
            @Nullable Kind spotlight,
            Set<Alert> alerts,
            Prompt prompt,
            Wish wish,
            Settings settings,
            boolean quiet,
            @Nullable ModeView mode) {
        this(
                record,
                shown,
                owed,
                hands,
                declared,
                proposal,
                change,
                flip,
                overlay,
                spotlight,
                alerts,
                prompt,
                wish,
                settings,
                quiet,
                mode,
                Remote.NONE);
    }

    /** The form that takes the demo's part. */
    public View(
            GameRecord record,
            Game shown,
            @Nullable Move owed,
            Glance hands,
            @Nullable Move declared,
            @Nullable Ply proposal,
            Change change,
            @Nullable Flip flip,
            @Nullable Overlay overlay,
            @Nullable Kind spotlight,
            Set<Alert> alerts,
            Prompt prompt,
            Wish wish,
            Settings settings,
            boolean quiet,
            @Nullable Show show) {
        this(
                record,
                shown,
                owed,
                hands,
                declared,
                proposal,
                change,
                flip,
                overlay,
                spotlight,
                alerts,
                prompt,
                wish,
                settings,
                quiet,
                (ModeView) show);
    }

    /** The same game, as another mode shows it. */
    public View in(ModeView other, @Nullable Overlay over, Set<Alert> raised, Prompt told, boolean atRest) {
        return new View(
                record,
                shown,
                owed,
                hands,
                declared,
                proposal,
                change,
                flip,
                over,
                spotlight,
                raised,
                told,
                wish,
                settings,
                atRest,
                other,
                Remote.NONE,
                hint);
    }

    public @Nullable Show show() {
        return mode instanceof Show show ? show : null;
    }

    /**
     * The game to store, which is always the players'. A restart announces a move that was only stored, so it is stored
     * with the increment that it will earn.
     */
    public GameRecord kept() {
        if (mode != null) {
            return mode.kept();
        }
        return record.game().length() > shown.length()
                ? record.withIncrement(shown.state().toMove())
                : record;
    }

    /** The players' settings. */
    public Settings keptSettings() {
        return mode == null ? settings : mode.keptSettings();
    }

    /** What the sensors read, by the board's own squares. */
    public long sensed() {
        return mode == null ? settings.oriented(hands.occupied()) : mode.occupied();
    }

    public List<Show.Light> cues() {
        List<Show.Light> own = mode == null ? List.of() : mode.cues();
        return hint == null
                ? own
                : Stream.concat(own.stream(), Stream.of(hint.light(this))).toList();
    }

    /** Whether the host would take the command {@code hint} now. */
    public boolean canHint() {
        return mode == null ? Hinting.obstacle(record, shown).isEmpty() : mode.canHint();
    }

    public boolean showsGame() {
        return mode == null || mode.showsGame();
    }

    public boolean unattended() {
        return mode != null && mode.unattended();
    }

    /**
     * Where a game with someone elsewhere stands.
     *
     * @param sealed whether the game shown is final, and may be told to the other board
     * @param tossing the capture that this side has pressed for, whose toss the two boards have yet to make
     */
    public record Remote(
            @Nullable Offer offer, boolean sealed, @Nullable Move tossing, Message obstacle) {
        public static final Remote NONE = new Remote(null, false, null, Message.NONE);

        public Remote(@Nullable Offer offer, boolean sealed, @Nullable Move tossing, String trouble) {
            this(offer, sealed, tossing, Message.verbatim(trouble));
        }

        /** What holds the game up, in English; empty if nothing. */
        public String trouble() {
            return obstacle.text();
        }
    }

    /** The latest announcement: what was shown before it, and when it came. */
    public record Change(Game before, long atMs) {}

    /** The latest toss that was shown; {@code fresh} unless it was remembered. */
    public record Flip(Toss toss, boolean fresh, long atMs) {}

    /** Conditions that have a look of their own beside the game. */
    public enum Alert {
        LINK_LOST,
        COIN_FAILED,
        NOT_STORED,
        LOW_TIME,
        /** A press or a command did nothing, and the prompt says why. */
        REFUSED,
        /** The seat to move gave no move. */
        OPPONENT_FAILED,
        /** The lights do not work. */
        LIGHTS,
        /** Someone elsewhere awaits an answer. */
        OFFER,
        PAUSED
    }

    /** Something shown in place of the game. */
    public sealed interface Overlay {}

    /**
     * The open menu.
     *
     * @param path the entries chosen on the way here
     */
    public record MenuView(List<Entry> path, List<Entry> entries, int selected) implements Overlay {}

    /** One entry of the menu, and the square that stands for it. */
    public record Entry(Message name, int square) {
        public Entry(String label, int square) {
            this(Message.verbatim(label), square);
        }

        public String label() {
            return name.text();
        }
    }

    /** One group of pieces, for rebuilding the position; all of a side's if {@code kind} is null. */
    public record Group(Side side, @Nullable Kind kind, long squares) implements Overlay {}
}
