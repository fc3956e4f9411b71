package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.Json;
import qboard.text.Message;

/** Puts the words into a page or its script, so that a language is one file. */
final class PageWords {
    private static final Pattern KEY = Pattern.compile("\\{\\{([a-z0-9.-]+)}}");

    /** The messages that scripts put into words themselves. */
    private static final Pattern FOR_SCRIPTS = Pattern.compile("(page|kind|colour|list|motion|word)\\..*");

    private PageWords() {}

    static String inPage(String html) {
        return KEY.matcher(html).replaceAll(key -> Matcher.quoteReplacement(Markup.of(Message.of(key.group(1)))));
    }

    static String inScript(String script) {
        ObjectNode patterns = Json.object();
        Message.patterns().forEach((key, pattern) -> {
            if (FOR_SCRIPTS.matcher(key).matches()) {
                patterns.put(key, pattern);
            }
        });
        return script.replace("{/* patterns */}", Json.write(patterns));
    }
}
