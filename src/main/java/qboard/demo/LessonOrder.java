package qboard.demo;

import qboard.referee.Request;
import qboard.text.InputException;
import qboard.text.Words;

/** A {@code lesson} command: a lesson's name, {@code stop}, or nothing, which opens the chooser. */
record LessonOrder(String argument) implements Request.ForMode {
    static final LessonOrder CHOOSE = new LessonOrder("");
    static final LessonOrder STOP = new LessonOrder("stop");

    static LessonOrder parse(String text) {
        if (Words.split(text).size() > 1) {
            throw InputException.of("value.example", Words.quoted("lesson heads"));
        }
        return new LessonOrder(Words.lower(text.strip()));
    }

    @Override
    public String mode() {
        return LessonMode.NAME;
    }
}
