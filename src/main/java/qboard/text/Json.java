package qboard.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes, reads and writes JSON. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final int LAST_ASCII = 127;

    /** Loaded only once something is read. */
    private static final class Reading {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    private static final class Worded extends TextNode {
        private static final long serialVersionUID = 1L;

        private final Message message;

        Worded(Message message) {
            super(message.text());
            this.message = message;
        }
    }

    private Json() {}

    /** English text to any reader of the tree, and the message in another language once it is written in that. */
    public static TextNode words(Message message) {
        return new Worded(message);
    }

    public static JsonNode read(byte[] bytes) throws IOException {
        return Reading.MAPPER.readTree(bytes);
    }

    /** The reverse of {@link #array}. */
    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ArrayNode array(List<String> texts) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        texts.forEach(array::add);
        return array;
    }

    /** A value that is JSON already, and is written as it is. */
    public static JsonNode written(String json) {
        return JsonNodeFactory.instance.rawValueNode(new RawValue(json));
    }

    /** What a node's own toString gives, without the hundreds of classes of the ObjectMapper that it would load. */
    public static String write(JsonNode json) {
        return write(json, Language.ENGLISH);
    }

    public static String write(JsonNode json, Language language) {
        return write(json, language, 0);
    }

    /** Escapes all but ASCII. Java turns such text into UTF-8 by copying it, and any other letter by letter. */
    public static String writeAscii(JsonNode json, Language language) {
        return write(json, language, LAST_ASCII);
    }

    private static String write(JsonNode json, Language language, int escapeAbove) {
        List<String> parts = new ArrayList<>();
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text).setHighestNonEscapedChar(escapeAbove)) {
            write(json, language, out, written -> {
                parts.add(text.toString());
                parts.add(written);
                text.getBuffer().setLength(0);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        parts.add(text.toString());
        return String.join("", parts);
    }

    /** What is {@link #written} already may be long, so it goes round the generator, and is copied only once. */
    private static void write(JsonNode json, Language language, JsonGenerator out, Consumer<String> bypass)
            throws IOException {
        switch (json.getNodeType()) {
            case OBJECT -> {
                out.writeStartObject();
                for (Map.Entry<String, JsonNode> property : json.properties()) {
                    out.writeFieldName(property.getKey());
                    write(property.getValue(), language, out, bypass);
                }
                out.writeEndObject();
            }
            case ARRAY -> {
                out.writeStartArray();
                for (JsonNode element : json) {
                    write(element, language, out, bypass);
                }
                out.writeEndArray();
            }
            case STRING ->
                out.writeString(
                        json instanceof Worded worded && language != Language.ENGLISH
                                ? language.say(worded.message)
                                : json.textValue());
            case BOOLEAN -> out.writeBoolean(json.booleanValue());
            case NULL -> out.writeNull();
            case NUMBER -> {
                if (json.isIntegralNumber() || Double.isFinite(json.doubleValue())) {
                    out.writeNumber(json.asText());
                } else {
                    out.writeString(json.asText());
                }
            }
            default -> {
                out.writeRawValue("");
                out.flush();
                bypass.accept(
                        json instanceof POJONode held && held.getPojo() instanceof RawValue raw
                                ? raw.rawValue().toString()
                                : json.toString());
            }
        }
    }
}
