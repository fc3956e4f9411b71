package qboard.app;

import java.util.List;
import qboard.demo.LessonMode;
import qboard.referee.Mode;
import qboard.web.LessonRoutes;

/** Lessons and puzzles, with their list and their state for the page. */
public final class LessonFeature implements Feature {
    private final LessonMode mode = new LessonMode();

    @Override
    public List<Mode> modes() {
        return List.of(mode);
    }

    @Override
    public void install(Service service) {
        service.extend(new LessonRoutes(mode::done));
    }
}
