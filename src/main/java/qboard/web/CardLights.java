package qboard.web;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import qboard.lights.Diagram;
import qboard.lights.Glow;
import qboard.lights.Guide;
import qboard.lights.Motion;
import qboard.text.Language;
import qboard.text.Message;

/** A guide to the lights as a list, which card-lights.css lays out on the card and on the page. */
record CardLights(Language language) {
    /** The {@code note} comes first, then the key to colours and motions, then the entries. */
    CardElement of(Guide guide, Message note) {
        CardElement key = new CardElement("li", "class", "key");
        if (!note.equals(Message.NONE)) {
            key.add(words("p", note));
        }
        if (guide.colours().isEmpty()) {
            // Few lights keep a time of their own, and the note says what blinking means on them.
            CardElement blink = new CardElement("li")
                    .add(CardDrawing.swatch(new Glow(0, List.of(0xFFFFFF), Motion.BLINK)))
                    .add(words("span", Motion.BLINK.label()));
            key.add(new CardElement("ul", "class", "colours").add(blink));
        } else {
            key.add(lines("colours", guide.colours()));
            key.add(new CardElement("ul", "class", "motions")
                    .addAll(motions(guide).map(this::motion).toList()));
        }
        return new CardElement("ul", "class", "guide")
                .add(key)
                .addAll(guide.entries().stream().map(this::entry).toList());
    }

    /** Those that are used, and of the two halves of a hop only one. */
    private static Stream<Motion> motions(Guide guide) {
        return guide.entries().stream()
                .flatMap(entry -> Stream.concat(
                        entry.diagram().cells().stream().map(Diagram.Cell::glow),
                        entry.lines().stream().map(Guide.Line::glow)))
                .filter(Objects::nonNull)
                .map(Glow::motion)
                .filter(motion -> motion != Motion.HOP_FROM)
                .distinct()
                .sorted();
    }

    private CardElement motion(Motion motion) {
        Message meaning = switch (motion) {
            case STEADY -> Message.of("guide.motion.steady");
            case BREATHE -> Message.of("guide.motion.breathe");
            case PULSE -> Message.of("guide.motion.pulse");
            case BLINK -> Message.of("guide.motion.blink");
            case HOP_FROM, HOP_TO -> Message.of("guide.motion.hop");
        };
        return new CardElement("li").add(CardDrawing.overTime(motion)).add(words("span", meaning));
    }

    private CardElement entry(Guide.Entry entry) {
        return new CardElement("li", "class", "entry")
                .add(CardDrawing.board(entry.diagram()))
                .add(new CardElement("div").add(words("h3", entry.title())).add(lines("lines", entry.lines())));
    }

    CardElement lines(String name, List<Guide.Line> lines) {
        return new CardElement("ul", "class", name)
                .addAll(lines.stream().map(this::line).toList());
    }

    private CardElement line(Guide.Line line) {
        Glow glow = line.glow();
        CardElement item = new CardElement("li");
        CardElement sentence = new CardElement("span");
        if (glow != null) {
            item.add(CardDrawing.swatch(glow));
            if (glow.motion() != Motion.STEADY) {
                sentence.add(words("em", glow.motion().label())).text(" ");
            }
        }
        return item.add(sentence.text(language.say(line.words().capitalised())));
    }

    private CardElement words(String tag, Message message) {
        return new CardElement(tag).text(language.say(message));
    }
}
