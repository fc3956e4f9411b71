package qboard.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.Json;

/** A part of the guide to the lights: markup for the card, and a tree for the page, whose scripts take no markup. */
final class CardElement {
    private static final Pattern STRESSED = Pattern.compile("\\*([^*]+)\\*|_([^_]+)_");

    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();

    /** Elements and texts. */
    private final List<Object> children = new ArrayList<>();

    /** The attributes are names and values in turn. */
    CardElement(String tag, Object... attributes) {
        this.tag = tag;
        for (int name = 0; name < attributes.length; name += 2) {
            this.attributes.put(attributes[name].toString(), attributes[name + 1].toString());
        }
    }

    CardElement add(CardElement child) {
        children.add(child);
        return this;
    }

    CardElement addAll(List<CardElement> more) {
        children.addAll(more);
        return this;
    }

    /** It stays text, but for *bold* and _italic_ words. */
    CardElement text(String text) {
        Matcher stressed = STRESSED.matcher(text);
        int done = 0;
        for (; stressed.find(); done = stressed.end()) {
            boolean bold = stressed.group(1) != null;
            children.add(text.substring(done, stressed.start()));
            children.add(new CardElement(bold ? "b" : "i").text(stressed.group(bold ? 1 : 2)));
        }
        children.add(text.substring(done));
        return this;
    }

    String html() {
        StringBuilder html = new StringBuilder("<" + tag);
        attributes.forEach((name, value) -> html.append(" " + name + "='" + Markup.escaped(value) + "'"));
        html.append('>');
        children.forEach(child ->
                html.append(child instanceof CardElement element ? element.html() : Markup.escaped(child.toString())));
        return html + "</" + tag + ">";
    }

    JsonNode json() {
        ObjectNode json = Json.object().put("tag", tag);
        attributes.forEach(json.putObject("attributes")::put);
        var list = json.putArray("children");
        for (Object child : children) {
            if (child instanceof CardElement element) {
                list.add(element.json());
            } else {
                list.add(child.toString());
            }
        }
        return json;
    }
}
