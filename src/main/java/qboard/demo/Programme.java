package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Squares;
import qboard.text.Message;
import qboard.text.Words;

/**
 * Everything that a stand begins with beside the game and the settings. A trace holds it as {@code demo} lines.
 *
 * @param warnings what the volunteer should know from the start
 */
public record Programme(Opening opening, Repertoire repertoire, Day day, Progress progress, List<Message> warnings) {
    public static final Programme PLAIN = new Programme(Opening.PLAY, Repertoire.BUILT_IN, Day.NEW, List.of());

    /** What the stand does first. */
    public enum Opening {
        PLAY,
        SELF_TEST,
        ATTRACT
    }

    /**
     * How far a running stand has got.
     *
     * @param nextScene the one that the button starts
     * @param gamesShown how many attract games have been begun and left
     * @param restless the squares that flicker
     * @param pieces what is believed to stand on each square
     * @param faults what the last self-test found
     */
    public record Progress(int nextScene, int gamesShown, long restless, String pieces, List<String> faults) {
        static final Progress NONE = new Progress(0, 0, 0, KnownPieces.UNKNOWN, List.of());
    }

    public Programme(Opening opening, Repertoire repertoire, Day day, List<String> notes) {
        this(opening, repertoire, day, List.copyOf(notes), Progress.NONE);
    }

    public Programme(Opening opening, Repertoire repertoire, Day day, List<String> notes, Progress progress) {
        this(
                opening,
                repertoire,
                day,
                progress,
                notes.stream().map(Message::verbatim).toList());
    }

    public Programme warningOf(List<Message> troubles) {
        return new Programme(opening, repertoire, day, progress, List.copyOf(troubles));
    }

    public List<String> notes() {
        return warnings.stream().map(Message::text).toList();
    }

    /** Only what differs from {@link #PLAIN}, as {@link ProgrammeReader} reads it. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        add(lines, "opening", opening == Opening.PLAY ? "" : Words.id(opening));
        add(lines, "tosses", day.tosses());
        add(lines, "bypassed", String.join(" ", Squares.names(day.bypassed())));
        add(lines, "next", progress.nextScene == 0 ? "" : String.valueOf(progress.nextScene));
        add(lines, "shown", progress.gamesShown == 0 ? "" : String.valueOf(progress.gamesShown));
        add(lines, "restless", String.join(" ", Squares.names(progress.restless)));
        add(lines, "pieces", progress.pieces.equals(KnownPieces.UNKNOWN) ? "" : progress.pieces);
        notes().forEach(note -> add(lines, "note", note));
        progress.faults.forEach(fault -> add(lines, "fault", fault));
        for (Script script : repertoire.added()) {
            script.lines().forEach(line -> add(lines, "scene", script.name() + " " + line));
        }
        return lines;
    }

    private static void add(List<String> lines, String key, String value) {
        if (!value.isEmpty()) {
            lines.add(key + " " + value);
        }
    }
}
