package qboard.demo;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qboard.referee.ModeContext;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.text.InputException;
import qboard.text.Message;

/** What the screens of a run of lessons share: which one is being taken, and what follows it. */
final class LessonContext extends SceneContext {
    /** They are the players' game's, which waits. */
    private static final Set<Setting<?>> OF_THE_GAME =
            Set.of(Setting.CLOCK, Setting.SEATS, Setting.IGNORE, Setting.ORIENTATION);

    private final LessonMode mode;
    private @Nullable Script current;
    private boolean solved;
    private boolean left;

    LessonContext(ModeContext shared, LessonMode mode) {
        super(shared, new KnownPieces(KnownPieces.UNKNOWN));
        this.mode = mode;
    }

    /** An unknown name is refused, and changes nothing. */
    Screen screenFor(LessonOrder order, long nowMs) {
        if (!order.equals(LessonOrder.CHOOSE) && !order.equals(LessonOrder.STOP)) {
            return new SetUp(this, Course.named(order.argument()), nowMs);
        }
        left = order.equals(LessonOrder.STOP);
        return chooser();
    }

    void set(Request.Change<?> change) {
        change.check(shared().settings());
        if (OF_THE_GAME.contains(change.setting())) {
            throw InputException.of("lesson.on");
        }
        change(change);
    }

    Optional<Script> current() {
        return Optional.ofNullable(current);
    }

    boolean solved() {
        return solved;
    }

    boolean left() {
        return left;
    }

    boolean done(Script script) {
        return mode.done().contains(script.name());
    }

    /** The one after the present one or, with none begun, the first that is not done. */
    Optional<Script> next() {
        return current == null
                ? Course.all().stream().filter(script -> !done(script)).findFirst()
                : Course.after(current);
    }

    @Override
    void chosen(Script script) {
        current = script;
        solved = false;
    }

    @Override
    Screen chooser() {
        current = null;
        solved = false;
        return new LessonChooser(this, null);
    }

    @Override
    Sequel ended(Script script, boolean met) {
        solved = met;
        if (!met) {
            return new Sequel(Message.of("lesson.again"), nowMs -> new SetUp(this, script, nowMs), Long.MAX_VALUE);
        }
        mode.finished(script.name());
        return next().map(next -> new Sequel(
                        Message.of("lesson.next", next.heading()),
                        nowMs -> new SetUp(this, next, nowMs),
                        Long.MAX_VALUE))
                .orElseGet(() -> new Sequel(Message.of("lesson.last"), nowMs -> chooser(), Long.MAX_VALUE));
    }

    @Override
    Message coinAdvice() {
        return Message.of("lesson.coin-failed");
    }
}
