package qboard.web;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jetty.util.StringUtil;

/** Help for the few parts of pages that the server writes. */
final class Markup {
    private Markup() {}

    static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining());
    }

    static String escaped(String text) {
        return StringUtil.sanitizeXmlString(text);
    }
}
