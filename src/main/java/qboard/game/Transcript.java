package qboard.game;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The plies of a game as one text, for a game that is asked about again and again as it goes on. Only the plies that
 * are new since the last time are written. Any thread may use it.
 */
public final class Transcript {
    private final String separator;
    private final Function<Game, String> lastPly;
    private final StringBuilder text = new StringBuilder();

    /** The length of the text after each number of plies. */
    private int[] ends = new int[1];

    private @Nullable Game written;

    /** {@code lastPly} writes the last ply of a game. */
    public Transcript(String separator, Function<Game, String> lastPly) {
        this.separator = separator;
        this.lastPly = lastPly;
    }

    @SuppressWarnings(
            "ReferenceEquality") // Playing on shares everything before, and equal moves may have other starts.
    public synchronized String of(Game game) {
        Deque<Game> fresh = new ArrayDeque<>();
        Game shared = game;
        for (Game known = written; shared.length() > 0; shared = shared.previous()) {
            known = known == null ? null : known.upTo(shared.length());
            if (known == shared) {
                break;
            }
            fresh.push(shared);
        }
        text.setLength(ends[shared.length()]);
        if (ends.length <= game.length()) {
            ends = Arrays.copyOf(ends, 2 * game.length());
        }
        written = shared;
        for (Game step : fresh) {
            text.append(step.length() == 1 ? "" : separator).append(lastPly.apply(step));
            ends[step.length()] = text.length();
            written = step;
        }
        return text.toString();
    }
}
