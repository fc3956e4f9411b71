package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import java.util.Set;
import java.util.function.Supplier;
import qboard.demo.LessonView;
import qboard.json.LessonJson;
import qboard.table.Scene;

/** The list of lessons and puzzles, and the one that is being taken. */
public final class LessonRoutes implements Extension {
    private final Supplier<Set<String>> done;

    public LessonRoutes(Supplier<Set<String>> done) {
        this.done = done;
    }

    @Override
    public void describe(Scene scene, ObjectNode state) {
        LessonView lesson = scene.view().mode() instanceof LessonView taken ? taken : null;
        state.set("lesson", lesson == null ? null : LessonJson.of(lesson));
        state.put("lessonsDone", done.get().size());
        if (lesson != null && lesson.coinIsFixed()) {
            state.put("coinSource", LessonView.FIXED_COIN);
        }
    }

    @Override
    public void route(RoutesConfig routes) {
        routes.get("/api/lessons", request -> Replies.json(request, LessonJson.list(done.get())));
    }
}
