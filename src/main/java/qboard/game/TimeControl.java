package qboard.game;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.InputException;
import qboard.text.Words;

/** The time that each side starts with, and gains with each move. */
public record TimeControl(long baseMs, long incrementMs) {
    private static final Pattern MINUTES_PLUS_SECONDS =
            Pattern.compile("(\\d{1,3}(?:\\.\\d{1,2})?) *(?:\\+ *(\\d{1,3}))?");

    /** Minutes plus seconds, as in {@code 5+3}. */
    public static TimeControl parse(String text) {
        Matcher parts = MINUTES_PLUS_SECONDS.matcher(text.strip());
        if (!parts.matches() || Double.parseDouble(parts.group(1)) == 0) {
            throw InputException.of("value.clock", Words.quoted(text));
        }
        return new TimeControl(
                Math.round(Double.parseDouble(parts.group(1)) * 60_000),
                parts.group(2) == null ? 0 : 1000L * Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return BigDecimal.valueOf(baseMs / 600, 2).stripTrailingZeros().toPlainString() + "+" + incrementMs / 1000;
    }
}
