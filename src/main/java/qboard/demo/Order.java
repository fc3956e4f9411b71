package qboard.demo;

import java.util.List;
import qboard.referee.Request;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/**
 * A {@code demo} command.
 *
 * @param named false if the verb was left out, which begins a demo with its self-test
 */
record Order(Verb verb, String object, boolean named) implements Request.ForMode {
    /** docs/events.md says what each one does. */
    enum Verb {
        TEST,
        ATTRACT,
        CHOOSE,
        SCENE,
        MENU,
        LANGUAGE,
        BYPASS,
        RECOUNT,
        STOP;

        /** Whether it puts something before the visitors. */
        boolean shows() {
            return compareTo(BYPASS) < 0;
        }
    }

    static Order of(Verb verb) {
        return new Order(verb, "", true);
    }

    static Order parse(String text) {
        List<String> words = Words.split(text);
        Verb verb = words.isEmpty() ? Verb.ATTRACT : Words.choice(Verb.class, words.get(0));
        String example = switch (verb) {
            case SCENE -> " first-toss";
            case LANGUAGE -> " de";
            case BYPASS -> " e4";
            default -> "";
        };
        boolean takesObject = !example.isEmpty();
        if (takesObject ? words.size() != 2 : words.size() > 1) {
            throw InputException.of("value.example", Words.quoted("demo " + Words.id(verb) + example));
        }
        return new Order(verb, takesObject ? words.get(1) : "", !words.isEmpty());
    }

    @Override
    public String mode() {
        return DemoMode.NAME;
    }

    @Override
    public String argument() {
        return named ? (Words.id(verb) + " " + object).strip() : "";
    }

    /** Refuses a scene or a language that is not on offer. */
    void check(DemoContext context) {
        if (verb == Verb.SCENE) {
            context.script(object);
        } else if (verb == Verb.LANGUAGE && Lobby.languages(context).stream().noneMatch(object::equalsIgnoreCase)) {
            throw InputException.of("value.choice", Words.quoted(object), Message.or(Lobby.languages(context)));
        }
    }
}
