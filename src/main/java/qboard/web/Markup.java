package qboard.web;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jetty.util.StringUtil;
import qboard.text.Language;
import qboard.text.Message;

/** Help for the few parts of pages that the server writes. */
final class Markup {
    private Markup() {}

    static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining());
    }

    /** A message stays text, but for *bold* and _italic_ words. */
    static String of(Message message, Language language) {
        return escaped(language.say(message))
                .replaceAll("\\*([^*]+)\\*", "<b>$1</b>")
                .replaceAll("_([^_]+)_", "<i>$1</i>");
    }

    static String escaped(String text) {
        return StringUtil.sanitizeXmlString(text);
    }
}
