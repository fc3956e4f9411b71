package qboard.diag.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import qboard.chess.Squares;
import qboard.text.Words;

/** Fits text to a terminal of 80 columns. */
public final class Layout {
    public static final int WIDTH = 79;
    private static final int SQUARES_LISTED = 12;

    private Layout() {}

    /** Wraps the text, with later lines indented as far as the label is long. */
    public static List<String> hanging(String label, String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(label);
        for (String word : Words.split(text)) {
            if (line.length() > label.length() && line.length() + word.length() > WIDTH) {
                lines.add(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(label.length()));
            }
            line.append(Words.printable(word)).append(' ');
        }
        lines.add(line.toString().stripTrailing());
        return lines;
    }

    /** The board as White sees it. Each cell must show as {@code width} characters. */
    public static List<String> grid(int width, IntFunction<String> cell) {
        List<String> lines = new ArrayList<>();
        for (int rank = 7; rank >= 0; rank--) {
            StringBuilder line = new StringBuilder(" " + (rank + 1) + " ");
            for (int file = 0; file < 8; file++) {
                line.append(cell.apply(Squares.of(file, rank)));
            }
            lines.add(line.toString());
        }
        StringBuilder files = new StringBuilder("    ");
        "abcdefgh".chars().forEach(file -> files.append((char) file).append(" ".repeat(width - 1)));
        lines.add(files.toString().stripTrailing());
        return lines;
    }

    /** "a1, b1 and c1", cut short if there are many. */
    public static String squares(long set) {
        List<String> names = Squares.names(set);
        return names.size() > SQUARES_LISTED
                ? String.join(", ", names.subList(0, SQUARES_LISTED - 2)) + " and "
                        + (names.size() - SQUARES_LISTED + 2) + " more"
                : Words.list(names, "and");
    }
}
