package qboard.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.demo.Programme;
import qboard.demo.ProgrammeReader;
import qboard.demo.Stand;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.text.TextReader;
import qboard.text.Words;

/**
 * A recording, read whole.
 *
 * @param modeLines what the modes other than play begin with, each line after its mode's name
 * @param coins the answers to the tosses, in the order drawn
 */
public record Trace(
        GameRecord start, Settings settings, List<String> modeLines, List<Input> coins, List<Event> events) {
    static final int VERSION = 1;

    /** One timed line; with no input, only time passes. */
    public record Event(long atMs, @Nullable Input input) {}

    public Trace {
        coins = List.copyOf(coins);
        events = List.copyOf(events);
    }

    /** @deprecated Give the mode's lines. */
    @Deprecated
    public Trace(GameRecord start, Settings settings, Programme programme, List<Input> coins, List<Event> events) {
        this(start, settings, new Stand(start, settings, programme).traceLines(), coins, events);
    }

    /** @deprecated Use {@link #modeLines}. */
    @Deprecated
    public Programme programme() {
        ProgrammeReader reader = new ProgrammeReader();
        for (String line : linesOf("demo")) {
            reader.add(line);
        }
        return reader.programme();
    }

    List<String> linesOf(String mode) {
        return modeLines.stream()
                .filter(line -> line.startsWith(mode + " "))
                .map(line -> line.substring(mode.length() + 1))
                .toList();
    }

    public static Trace read(TextReader text) {
        return new TraceReader(text).read();
    }

    /** Whether text that begins like this is a trace rather than PGN. */
    public static boolean beginsLikeOne(String start) {
        return start.lines()
                .map(Words::split)
                .filter(words -> !words.isEmpty())
                .findFirst()
                .map(words -> words.get(0).startsWith("#")
                        || TraceHeader.knows(words.get(0))
                        || TraceReader.namesCoins(words.get(0)))
                .orElse(false);
    }
}
