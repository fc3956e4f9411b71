package qboard.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Modes;
import qboard.referee.Settings;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/** Reads the lines of a trace. */
final class TraceReader {
    static final int MAX_LINES = 500_000;
    static final int MAX_HEADER_LINES = 5_000;
    private static final int MAX_LINE_LENGTH = 200_000;
    private static final Pattern TIME = Pattern.compile("[0-9]{1,13}");
    private static final String UNNAMED_SOURCE = "trace";

    private final TextReader text;
    private final TraceHeader header;
    private final List<Input> coins = new ArrayList<>();
    private final List<Trace.Event> events = new ArrayList<>();
    private int headerLines;
    private long lastMs;

    TraceReader(TextReader text) {
        this.text = text;
        this.header = new TraceHeader(text.name());
    }

    static boolean namesCoins(String word) {
        return word.equalsIgnoreCase("coins") || word.equalsIgnoreCase("coin");
    }

    Trace read() {
        KeyLines.read(text, MAX_LINE_LENGTH, (number, words) -> take(number, withoutComment(words)));
        Settings settings = header.settings();
        GameRecord start = header.start(settings);
        return new Trace(start, settings, header.modeLines(start, settings), coins, events);
    }

    /** A line that ends in someone's own words keeps every one of them. */
    private static List<String> withoutComment(List<String> words) {
        boolean freeText = words.size() > 1
                && !words.get(0).startsWith("#")
                && (words.get(0).equalsIgnoreCase("coin")
                        || Modes.names().contains(Words.lower(words.get(0)))
                        || InputLines.FREE_TEXT.contains(Words.lower(words.get(1))));
        return freeText
                ? words
                : words.stream().takeWhile(word -> !word.startsWith("#")).toList();
    }

    private void take(int number, List<String> words) {
        if (number > MAX_LINES || coins.size() > MAX_LINES || headerLines > MAX_HEADER_LINES) {
            throw new InputException(
                    "a trace may have " + MAX_LINES + " lines, " + MAX_HEADER_LINES + " of them to say where it starts",
                    "split it");
        }
        if (words.isEmpty()) {
            return;
        }
        String first = words.get(0);
        if (Character.isDigit(first.charAt(0))) {
            timed(words);
        } else if (first.equalsIgnoreCase("coin") && words.size() > 1) {
            coins.add(InputLines.parseCoin(words.get(1), InputLines.rest(words, 2)));
        } else if (namesCoins(first)) {
            Words.split(InputLines.rest(words, 1).replace(',', ' '))
                    .forEach(word -> coins.add(InputLines.parseCoin(word, UNNAMED_SOURCE)));
        } else {
            headerLines++;
            header.add(number, words);
        }
    }

    private void timed(List<String> words) {
        if (!TIME.matcher(words.get(0)).matches() || words.size() == 1) {
            throw new InputException("a timed line is whole milliseconds and then an event, as in '1000 -e2'");
        }
        long atMs = Long.parseLong(words.get(0));
        if (atMs < lastMs) {
            throw new InputException("the time falls from " + lastMs + " to " + atMs, "put the lines in order");
        }
        lastMs = atMs;
        List<String> event = words.subList(1, words.size());
        boolean waits = event.size() == 1 && event.get(0).equalsIgnoreCase("wait");
        events.add(new Trace.Event(atMs, waits ? null : InputLines.parse(event)));
    }
}
