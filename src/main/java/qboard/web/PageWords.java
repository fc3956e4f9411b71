package qboard.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.Json;
import qboard.text.Language;
import qboard.text.LanguageFolder;
import qboard.text.Message;

/** Puts the words into a page, with those that its scripts need, so that a language is one file. */
final class PageWords {
    private static final Pattern KEY = Pattern.compile("\\{\\{([a-z0-9.-]+)}}");

    /** The messages that scripts put into words themselves. */
    private static final Pattern FOR_SCRIPTS =
            Pattern.compile("(page|kinds?|side|colour|list|motion|word|variant|cause)\\..*");

    private PageWords() {}

    static String fill(String html, Language language) {
        return KEY.matcher(html)
                .replaceAll(key -> Matcher.quoteReplacement(Markup.of(Message.of(key.group(1)), language)));
    }

    /** What say.js and language.js read. A page with no script gets none. */
    static String forScripts(String html, Context request) {
        if (!html.contains("<script")) {
            return html;
        }
        Languages languages = Languages.serving(request);
        ObjectNode json =
                Json.object().put("followsBoard", languages.own(request).isEmpty());
        json.set("offered", offered(languages.folder()));
        json.set("patterns", Languages.of(request).json(FOR_SCRIPTS.asMatchPredicate()));
        String data = Json.write(json).replace("<", "\\u003c");
        return html.replace(
                "</head>", "<script type=\"application/json\" id=\"wordings\">" + data + "</script></head>");
    }

    static ArrayNode offered(LanguageFolder folder) {
        ArrayNode json = Json.array(List.of());
        folder.tags().forEach(tag -> json.addObject().put("tag", tag).put("name", folder.ownName(tag)));
        return json;
    }
}
