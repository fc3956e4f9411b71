package qboard.text;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import com.ibm.icu.text.PluralRules;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One message's words, in ICU's MessageFormat. ICU reads them and knows the plurals. They are filled in here, since an
 * argument is only put into words once the pattern has said in which form it wants it.
 */
final class Wording {
    private static final int GROUPED_FROM = 1_000;

    private final MessageNode words;
    private final Locale locale;

    /** Throws an {@link IllegalArgumentException} that says what is wrong with the pattern. */
    Wording(String pattern, Locale locale) {
        this.words = MessagePatternUtil.buildMessageNode(pattern);
        this.locale = locale;
        if (gaps(words).anyMatch(Wording::unsupported)) {
            throw new IllegalArgumentException("only number, plural and select may follow an argument, with no style");
        }
    }

    private static boolean unsupported(ArgNode gap) {
        return switch (gap.getArgType()) {
            case NONE, SELECT -> false;
            case SIMPLE -> !gap.getTypeName().equals("number") || gap.getSimpleStyle() != null;
            case PLURAL -> gap.getComplexStyle().hasExplicitOffset();
            case CHOICE, SELECTORDINAL -> true;
        };
    }

    /** What stands in its braces, such as {@code 0} or {@code 1_gender}. */
    List<String> names() {
        return gaps(words).map(ArgNode::getName).distinct().toList();
    }

    private static Stream<ArgNode> gaps(MessageNode message) {
        return message.getContents().stream()
                .filter(ArgNode.class::isInstance)
                .map(ArgNode.class::cast)
                .flatMap(gap -> Stream.concat(
                        Stream.of(gap), variants(gap).stream().flatMap(variant -> gaps(variant.getMessage()))));
    }

    private static List<VariantNode> variants(ArgNode gap) {
        return gap.getComplexStyle() == null ? List.of() : gap.getComplexStyle().getVariants();
    }

    /** {@code values} gives a number or a text for each name. */
    String fill(Function<String, Object> values) {
        return fill(words, values, "#");
    }

    private String fill(MessageNode message, Function<String, Object> values, Object count) {
        StringBuilder text = new StringBuilder();
        for (MessageContentsNode part : message.getContents()) {
            if (part instanceof ArgNode gap) {
                Object value = values.apply(gap.getName());
                text.append(
                        gap.getComplexStyle() == null
                                ? written(value, gap.getArgType() == ArgType.SIMPLE)
                                : fill(chosen(gap, value), values, gap.getArgType() == ArgType.PLURAL ? value : count));
            } else {
                text.append(part instanceof TextNode plain ? plain.getText() : written(count, true));
            }
        }
        return text.toString();
    }

    /** The locale's tables are megabytes, so they are not loaded for what is the same everywhere. */
    private String written(Object value, boolean grouped) {
        boolean local = value instanceof Double
                || (grouped && value instanceof Number whole && whole.longValue() >= GROUPED_FROM);
        return local ? NumberFormat.getInstance(locale).format(value) : value.toString();
    }

    private MessageNode chosen(ArgNode gap, Object value) {
        return (gap.getArgType() == ArgType.PLURAL && value instanceof Number count
                        ? variant(gap, "=" + count)
                                .or(() -> variant(
                                        gap, PluralRules.forLocale(locale).select(count.doubleValue())))
                        : variant(gap, value.toString()))
                .or(() -> variant(gap, "other"))
                .orElseThrow();
    }

    private static Optional<MessageNode> variant(ArgNode gap, String selector) {
        return variants(gap).stream()
                .filter(variant -> variant.getSelector().equals(selector))
                .map(VariantNode::getMessage)
                .findFirst();
    }

    /** For the pages' say.js, which then needs no parser. */
    ArrayNode json() {
        return json(words);
    }

    private ArrayNode json(MessageNode message) {
        ArrayNode parts = Json.array(List.of());
        for (MessageContentsNode part : message.getContents()) {
            if (part instanceof TextNode plain) {
                parts.add(plain.getText());
            } else if (part instanceof ArgNode gap) {
                ObjectNode json = parts.addObject().put("name", gap.getName());
                if (gap.getArgType() == ArgType.SIMPLE) {
                    json.put("grouped", true);
                } else if (gap.getArgType() == ArgType.PLURAL) {
                    json.put("plural", locale.toLanguageTag());
                }
                variants(gap)
                        .forEach(variant -> json.withObjectProperty("variants")
                                .set(variant.getSelector(), json(variant.getMessage())));
            } else {
                parts.addObject().put("name", "#").put("grouped", true);
            }
        }
        return parts;
    }
}
