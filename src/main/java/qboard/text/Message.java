package qboard.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell players or visitors, not yet in words. A {@link Language} has the words.
 *
 * @param args each a message, a number, or text that no language changes, such as a square
 */
public record Message(String key, List<Object> args) implements Serializable {
    static final String SENTENCES = "sentences";
    static final String CAPITALISED = "capitalised";
    static final String CLOSED = "closed";
    static final String MULTILINGUAL = "multilingual";
    static final String LANGUAGE_TAG = "language.tag";

    /** Says nothing. */
    public static final Message NONE = of(SENTENCES);

    public Message {
        args = List.copyOf(args);
    }

    public static Message of(String key, Object... args) {
        return new Message(key, List.of(args));
    }

    /** The message of a constant: {@code ("kind", ROOK)} is {@code kind.rook}. */
    public static Message naming(String group, Enum<?> constant, Object... args) {
        return of(group + "." + Words.id(constant), args);
    }

    /** Someone's own words, or a diagnosis, which is always in English. */
    public static Message verbatim(String text) {
        return text.isEmpty() ? NONE : of("verbatim", text);
    }

    /** Someone's own words, with their own translations by language tag. */
    public static Message multilingual(String usual, Map<String, String> translations) {
        List<Object> args = new ArrayList<>(List.of(usual));
        new TreeMap<>(translations).forEach((tag, text) -> args.addAll(List.of(tag, text)));
        return translations.isEmpty() ? verbatim(usual) : new Message(MULTILINGUAL, args);
    }

    /** The message with this key, or these words if there is none. */
    public static Message orVerbatim(String key, String text) {
        return Language.ENGLISH.has(key) ? of(key) : verbatim(text);
    }

    /** One after another; those that say nothing are left out. */
    public static Message sentences(Message... parts) {
        List<Object> all = new ArrayList<>();
        for (Message part : parts) {
            all.addAll(part.key.equals(SENTENCES) ? part.args : List.of(part));
        }
        return all.size() == 1 ? (Message) all.get(0) : new Message(SENTENCES, all);
    }

    /** "a, b and c", of at least one item. */
    public static Message and(List<?> items) {
        return list(items, "list.and");
    }

    public static Message or(List<?> items) {
        return list(items, "list.or");
    }

    private static Message list(List<?> items, String lastLink) {
        int last = items.size() - 1;
        return last == 0
                ? of("verbatim", items.get(0))
                : of(lastLink, list(items.subList(0, last), "list.comma"), items.get(last));
    }

    /** Each key with its words, in which the arguments are still numbered gaps. */
    public static Map<String, String> patterns() {
        return Language.ENGLISH.patterns();
    }

    public List<Message> sentences() {
        return key.equals(SENTENCES) ? args.stream().map(Message.class::cast).toList() : List.of(this);
    }

    public Message capitalised() {
        return of(CAPITALISED, this);
    }

    /** A clause as a sentence of its own. */
    public Message asSentence() {
        return closed().capitalised();
    }

    /** With a full stop, unless it has a mark of its own at the end. */
    public Message closed() {
        return of(CLOSED, this);
    }

    /** In English. */
    public String text() {
        // The loop asks at every edge whether there is anything to say.
        return args.isEmpty() && key.equals(SENTENCES) ? "" : Language.ENGLISH.say(this);
    }

    /** Two messages are equal if they say the same, so that a prompt equals one that is made from its text. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message message && text().equals(message.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}
