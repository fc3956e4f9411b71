package qboard.store;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Game;
import qboard.game.PgnGame;
import qboard.game.TimeControl;

/** The time that each side has left, as PGN's WhiteClock and BlackClock, both ways. */
final class ClockTags {
    private static final String READING = "(\\d{1,4}):(\\d\\d):(\\d\\d(?:\\.\\d{1,3})?)";
    private static final Pattern IN_TAG = Pattern.compile("^" + READING + "$");
    private static final Pattern IN_COMMENT = Pattern.compile("\\[%clk " + READING + "]");
    private static final Pattern SECONDS = Pattern.compile("([1-9]\\d{0,4})(?:\\+(\\d{1,3}))?");
    private static final long LONGEST_MS = Duration.ofMinutes(999).toMillis();

    private ClockTags() {}

    static Tags of(@Nullable Clocks clocks) {
        return clocks == null
                ? Tags.NONE
                : new Tags(Map.of("WhiteClock", format(clocks.whiteMs()), "BlackClock", format(clocks.blackMs())));
    }

    private static String format(long ms) {
        Duration left = Duration.ofMillis(Math.max(0, ms));
        String whole =
                String.format(Locale.ROOT, "%d:%02d:%02d", left.toHours(), left.toMinutesPart(), left.toSecondsPart());
        return left.toMillisPart() == 0 ? whole : String.format(Locale.ROOT, "%s.%03d", whole, left.toMillisPart());
    }

    /** Empty unless the game has a time control that this board could play, and says what both sides have left. */
    static Optional<Clocks> read(PgnGame pgn) {
        Matcher seconds = SECONDS.matcher(pgn.tags().getOrDefault("TimeControl", ""));
        if (!seconds.matches() || 1000 * Long.parseLong(seconds.group(1)) > LONGEST_MS) {
            return Optional.empty();
        }
        TimeControl control = new TimeControl(
                1000 * Long.parseLong(seconds.group(1)),
                seconds.group(2) == null ? 0 : 1000 * Long.parseLong(seconds.group(2)));
        return left(pgn, Side.WHITE)
                .flatMap(white -> left(pgn, Side.BLACK).map(black -> Clocks.stopped(control, white, black)));
    }

    /** From its tag, or else from the comment on its last move, where most programs put it. */
    private static Optional<Long> left(PgnGame pgn, Side side) {
        Game moved = pgn.game().state().toMove() == side ? pgn.game().previous() : pgn.game();
        return reading(IN_TAG, pgn.tags().getOrDefault(side.title() + "Clock", ""))
                .or(() -> reading(IN_COMMENT, pgn.commentAfter(moved.length())));
    }

    private static Optional<Long> reading(Pattern form, String text) {
        return form.matcher(text)
                .results()
                .findFirst()
                .map(parts -> 60_000 * (60 * Long.parseLong(parts.group(1)) + Long.parseLong(parts.group(2)))
                        + new BigDecimal(parts.group(3)).movePointRight(3).longValue());
    }
}
