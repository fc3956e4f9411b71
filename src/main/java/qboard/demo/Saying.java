package qboard.demo;

import java.util.List;
import java.util.Optional;
import qboard.text.Message;

/** Words of a scene, and what must be true for them to be said. */
record Saying(Condition when, Message words) {
    /** None, if there is no text. */
    static List<Saying> always(String text) {
        return text.isEmpty() ? List.of() : List.of(new Saying(Condition.ALWAYS, Message.verbatim(text)));
    }

    static Optional<Message> first(List<Saying> sayings, Condition.Moment moment) {
        return sayings.stream()
                .filter(saying -> saying.when.holds(moment))
                .findFirst()
                .map(Saying::words);
    }

    /** The first of them in English, or nothing. */
    static String text(List<Saying> sayings) {
        return sayings.isEmpty() ? "" : sayings.get(0).words.text();
    }
}
