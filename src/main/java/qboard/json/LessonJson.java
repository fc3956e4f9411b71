package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qboard.demo.Course;
import qboard.demo.LessonView;
import qboard.demo.Script;
import qboard.referee.Show;
import qboard.text.Json;
import qboard.text.Words;

/** Lessons and puzzles, for the page. docs/state.md describes the keys. */
public final class LessonJson {
    private LessonJson() {}

    public static ObjectNode list(Set<String> done) {
        ObjectNode json = Json.object();
        ArrayNode lessons = json.putArray("lessons");
        for (Script script : Course.all()) {
            ObjectNode lesson =
                    named(script).put("variant", script.opening().variant().id());
            lesson.set("title", Json.words(script.heading()));
            lesson.set("about", Json.words(script.invitation()));
            lessons.add(lesson.put("done", done.contains(script.name())));
        }
        return json;
    }

    public static ObjectNode of(LessonView lesson) {
        Show.Sign sign = lesson.sign();
        Script next = lesson.next();
        ObjectNode json = named(lesson.script()).put("phase", Words.id(sign.phase()));
        json.set("title", Json.words(sign.heading()));
        json.set("instruction", Json.words(sign.todo()));
        json.set("detail", Json.words(sign.remark()));
        return json.put("solved", lesson.solved()).put("next", next == null ? null : next.name());
    }

    private static ObjectNode named(@Nullable Script script) {
        return Json.object()
                .put("name", script == null ? null : script.name())
                .put("kind", script == null ? null : script.puzzle() ? "puzzle" : "lesson");
    }
}
