package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.referee.Mode;
import qboard.referee.ModeContext;
import qboard.referee.Request;
import qboard.referee.RunningMode;
import qboard.text.KeyLines;
import qboard.text.Words;

/** Lessons and puzzles among the modes. From one run to the next it remembers only which have been finished. */
public final class LessonMode implements Mode {
    static final String NAME = "lesson";

    private enum TraceKey {
        DONE,
        OPEN,
        SET
    }

    private final List<Request.Change<?>> tracedChanges = new ArrayList<>();
    private @Nullable LessonOrder traced;
    private @Nullable LessonContext context;
    private volatile Set<String> done = Set.of();

    /** The names of those that have been finished. Any thread may ask. */
    public Set<String> done() {
        return done;
    }

    void finished(String name) {
        done = Stream.concat(done.stream(), Stream.of(name)).collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Request.ForMode read(String argument) {
        return LessonOrder.parse(argument);
    }

    /** The chooser opens on "cancel". */
    @Override
    public boolean needsConfirming() {
        return false;
    }

    @Override
    public Optional<RunningMode> open(ModeContext shared) {
        return traced == null ? Optional.empty() : ask(traced, shared, 0);
    }

    @Override
    public Optional<RunningMode> ask(Request.ForMode request, ModeContext shared, long nowMs) {
        if (request.equals(LessonOrder.STOP)) {
            return Optional.empty();
        }
        LessonContext begun = new LessonContext(shared, this);
        begun.begin();
        begun.heard();
        tracedChanges.forEach(begun::change);
        tracedChanges.clear();
        Lesson lesson = new Lesson(begun, begun.screenFor((LessonOrder) request, nowMs), nowMs);
        context = begun;
        return Optional.of(lesson);
    }

    @Override
    public void heard() {
        if (context != null && !context.left()) {
            context.heard();
        }
    }

    /** A trace that begins within a lesson takes it up from its set-up. */
    @Override
    public List<String> traceLines() {
        List<String> lines = new ArrayList<>(
                done.stream().sorted().map(name -> "done " + name).toList());
        if (context != null && !context.left()) {
            lines.add(("open " + context.current().map(Script::name).orElse("")).strip());
            context.changes().forEach(change -> lines.add("set " + change));
        }
        return lines;
    }

    @Override
    public void restore(String text) {
        KeyLines.Line line = KeyLines.Line.of(0, Words.split(text.isBlank() ? "?" : text));
        switch (Words.choice(TraceKey.class, line.key())) {
            case DONE -> finished(line.value());
            case OPEN -> traced = LessonOrder.parse(line.value());
            case SET -> tracedChanges.add(Request.Change.parse(line.value()));
        }
    }
}
