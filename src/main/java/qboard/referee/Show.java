package qboard.referee;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.game.GameRecord;
import qboard.text.Message;

/**
 * What demo mode adds to a view.
 *
 * @param secondsLeft until an idle stand starts afresh; 0 while no countdown runs
 * @param tosses the visitors' tosses of the day in order, each H or T
 * @param warnings what the volunteer should know
 */
public record Show(
        Sign sign,
        int secondsLeft,
        String tosses,
        long occupied,
        long bypassed,
        List<Message> warnings,
        GameRecord kept,
        Settings keptSettings)
        implements ModeView {
    public Show(
            Sign sign,
            int secondsLeft,
            String tosses,
            long occupied,
            long bypassed,
            List<String> notes,
            GameRecord kept) {
        this(
                sign,
                secondsLeft,
                tosses,
                occupied,
                bypassed,
                notes.stream().map(Message::verbatim).toList(),
                kept,
                Settings.DEFAULT);
    }

    public List<String> notes() {
        return warnings.stream().map(Message::text).toList();
    }

    @Override
    public List<Light> cues() {
        return sign.lights();
    }

    @Override
    public boolean showsGame() {
        return sign.phase().showsGame();
    }

    @Override
    public Phase phase() {
        return sign.phase();
    }

    @Override
    public boolean unattended() {
        return sign.phase() == Phase.ATTRACT;
    }
    /** What the stand is doing. */
    public enum Phase {
        SELF_TEST,
        ATTRACT,
        CHOOSE,
        SET_UP,
        PLAY,
        FINALE,
        VOLUNTEER;

        /** Whether the lights follow the game, and not the cues alone. */
        public boolean showsGame() {
            return this == ATTRACT || this == PLAY || this == FINALE;
        }
    }

    /** What the lights can be asked for beside the game. */
    public enum Cue {
        TEST_RED,
        TEST_GREEN,
        TEST_BLUE,
        COUNTDOWN,
        OFFER,
        NEXT_OFFER,
        TAKE_OFF,
        PUT_ON,
        SUGGESTED,
        WELL_DONE,
        BYPASSED,
        SHOWN_WHITE,
        SHOWN_BLACK
    }

    /** A cue on some squares, in the colour of a kind if one is given. */
    public record Light(Cue cue, long squares, @Nullable Kind colour) {
        public Light(Cue cue, long squares) {
            this(cue, squares, null);
        }
    }

    /** A scene that a piece put on {@code square} chooses; {@code next} if the button does too. */
    public record Offer(String name, Message heading, Message invitation, int square, Kind colour, boolean next) {
        public Offer(String name, String title, String about, int square, Kind colour, boolean next) {
            this(name, Message.verbatim(title), Message.verbatim(about), square, colour, next);
        }

        public String title() {
            return heading.text();
        }

        public String about() {
            return invitation.text();
        }
    }

    /** A language that a piece put on {@code square} chooses. */
    public record LanguageOffer(String tag, int square) {}

    /** What visitors are told: one instruction, and a sentence to go with it. */
    public record Sign(
            Phase phase,
            Message heading,
            Message todo,
            Message remark,
            List<Light> lights,
            List<Offer> offers,
            List<LanguageOffer> languages) {
        public Sign(
                Phase phase, Message heading, Message todo, Message remark, List<Light> lights, List<Offer> offers) {
            this(phase, heading, todo, remark, lights, offers, List.of());
        }

        public Sign(Phase phase, Message heading, Message todo, Message remark, List<Light> lights) {
            this(phase, heading, todo, remark, lights, List.of());
        }

        public Sign(
                Phase phase, String title, String instruction, String detail, List<Light> lights, List<Offer> offers) {
            this(
                    phase,
                    Message.verbatim(title),
                    Message.verbatim(instruction),
                    Message.verbatim(detail),
                    lights,
                    offers);
        }

        public Sign(Phase phase, String title, String instruction, String detail, List<Light> lights) {
            this(phase, title, instruction, detail, lights, List.of());
        }

        public String title() {
            return heading.text();
        }

        public String instruction() {
            return todo.text();
        }

        public String detail() {
            return remark.text();
        }
    }
}
