package qboard.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Small help with words in input and in messages. */
public final class Words {
    private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");
    private static final int QUOTED_LENGTH = 60;

    private Words() {}

    public static List<String> split(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** How a constant is spelled in files and JSON: {@code TELEPORT_CHECK} is {@code teleport-check}. */
    public static String id(Enum<?> constant) {
        return lower(constant.name()).replace('_', '-');
    }

    /** The constant with this {@link #id}, in any letter case. */
    public static <E extends Enum<E>> E choice(Class<E> type, String text) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> ids = constants.stream().map(Words::id).toList();
        return constants.get(ids.indexOf(choice(ids, text)));
    }

    /** The one of these lower-case words that the text is, in any letter case. */
    public static String choice(List<String> words, String text) {
        String word = lower(text.strip());
        if (!words.contains(word)) {
            throw InputException.of("value.choice", quoted(text), Message.or(words));
        }
        return word;
    }

    /** A user's text made safe for a message: in quotes, shortened, and free of control characters. */
    public static String quoted(String text) {
        String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + printable(shown) + "'";
    }

    public static String printable(String text) {
        char[] letters = text.toCharArray();
        for (int index = 0; index < letters.length; index++) {
            letters[index] = Character.isISOControl(letters[index]) ? '?' : letters[index];
        }
        return new String(letters);
    }

    /** "a, b and c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** The candidate that takes the fewest edits to reach from what was typed. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        return candidates.stream().min(Comparator.comparingInt(word -> edits(lower(typed), lower(word))));
    }

    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
